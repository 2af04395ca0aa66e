/** Stand-ins for storage and cookies, which throw in a page that has no origin. */

const CHARS = 1_000_000;

type Kept = Record<string, [string, string][]>;

/** The frame's name is all that passes from one of its pages to the next. */
function inherited(): Kept {
  try {
    return { ...JSON.parse(window.name) };
  } catch {
    return {};
  }
}

function storageIn(kept: Kept, area: string): Storage {
  let items = new Map(Array.isArray(kept[area]) ? kept[area] : []);

  function change(edit: (copy: typeof items) => void) {
    const copy = new Map(items);
    edit(copy);
    const whole = JSON.stringify({ ...kept, [area]: [...copy] });
    if (whole.length > CHARS) throw new DOMException("Storage is full.", "QuotaExceededError");
    items = copy;
    kept[area] = [...copy];
    window.name = whole;
  }

  const methods = {
    getItem: (key: unknown) => items.get(String(key)) ?? null,
    setItem: (key: unknown, value: unknown) => change((all) => all.set(String(key), String(value))),
    removeItem: (key: unknown) => change((all) => all.delete(String(key))),
    clear: () => change((all) => all.clear()),
    key: (place: number) => [...items.keys()][place] ?? null,
    get length() {
      return items.size;
    },
  };
  const has = (key: string | symbol) => items.has(String(key));
  return new Proxy(methods, {
    get: (_, key) => (key in methods ? Reflect.get(methods, key) : items.get(String(key))),
    has: (_, key) => key in methods || has(key),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      has(key)
        ? { value: items.get(String(key)), enumerable: true, configurable: true }
        : undefined,
    set(_, key, value) {
      methods.setItem(key, value);
      return true;
    },
    deleteProperty(_, key) {
      methods.removeItem(key);
      return true;
    },
  });
}

export function keepInMemory(): void {
  const kept = inherited();
  for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, { value: storageIn(kept, area), configurable: true });
  }
  const cookies = storageIn(kept, "cookies");
  Object.defineProperty(document, "cookie", {
    configurable: true,
    get: () => Object.values(cookies).join("; "),
    set(written: string) {
      const [pair = "", name = ""] = /^([^=;]*)[^;]*/.exec(String(written).trim()) ?? [];
      if (/max-age=(0|-)|expires=[^;]*1970/i.test(written)) cookies.removeItem(`=${name}`);
      else cookies.setItem(`=${name}`, pair);
    },
  });
}
