/** localStorage, falling back to memory for whatever it refuses (it may be full, or blocked). */

const PREFIX = "laterbox.";
const refused = new Map<string, string | null>();
const listeners = new Set<() => void>();

export function read(key: string): string | null {
  const kept = refused.get(key);
  if (kept !== undefined) return kept;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    refused.delete(key);
  } catch {
    refused.set(key, value);
  }
  for (const listener of listeners) listener();
}

export function keysUnder(prefix: string): string[] {
  const keys = [...refused.keys()];
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.push(key.slice(PREFIX.length));
    }
  } catch {
    // Blocked storage holds nothing.
  }
  return keys.filter((key) => key.startsWith(prefix));
}

/** Calls back on every write, in this tab or another. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}
