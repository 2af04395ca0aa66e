import type { ServerFields, ServerForm } from "@/api/serverEntries";

export interface Pair {
  id: number;
  name: string;
  value: string;
  secret: boolean;
}

/** What is typed into the form. It may hold keys, so it is never kept in the browser's storage. */
export interface Draft {
  kind: "command" | "address";
  command: string;
  env: Pair[];
  cwd: string;
  url: string;
  type: ServerForm["type"];
  headers: Pair[];
  timeout: string;
  enabled: boolean;
}

export const BLANK: Draft = {
  kind: "command",
  command: "",
  env: [],
  cwd: "",
  url: "",
  type: "http",
  headers: [],
  timeout: "",
  enabled: true,
};

export function draftOf(form: ServerForm): Draft {
  // What replaces a variable is most likely as secret as its value was.
  const isVariable = (value: string) => /^\$\{\w+\}$/.test(value);
  const pairs = (table: Record<string, string>) =>
    Object.entries(table).map(([name, value], id) => ({
      id,
      name,
      value,
      secret: isVariable(value),
    }));
  return {
    kind: form.url === null ? "command" : "address",
    command: form.command ?? "",
    env: pairs(form.env),
    cwd: form.cwd ?? "",
    url: form.url ?? "",
    type: form.type,
    headers: pairs(form.headers),
    timeout: String(form.timeout_seconds ?? ""),
    enabled: form.enabled,
  };
}

export function isComplete({ kind, command, url }: Draft): boolean {
  return (kind === "command" ? command : url).trim() !== "";
}

export function fieldsOf(draft: Draft): ServerFields {
  const { command, cwd, url, type, timeout, enabled } = draft;
  const shared = { timeout_seconds: timeout ? Number(timeout) : null, enabled };
  if (draft.kind === "address") return { url, type, headers: table(draft.headers), ...shared };
  const secret_env = draft.env.filter((pair) => pair.secret).map((pair) => pair.name.trim());
  return { command, env: table(draft.env), secret_env, cwd, ...shared };
}

function table(pairs: Pair[]): Record<string, string> {
  const filled = new Map<string, string>();
  for (const { name, value } of pairs.filter((pair) => pair.name || pair.value)) {
    if (!name.trim()) throw new Error("A value has no name. Name it, or remove it.");
    if (filled.has(name.trim())) throw new Error(`${name} is there twice. Remove one.`);
    filled.set(name.trim(), value);
  }
  return Object.fromEntries(filled);
}
