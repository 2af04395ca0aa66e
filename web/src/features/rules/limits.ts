import type { NewGrant, Way } from "@/api/rules";
import { isObject, parseExact } from "@/lib/json";

export type OwnWay = "pattern" | "range" | "value" | "anything";

/** What is asked of one argument, as typed. A number picks one of the server's `ways`. */
export interface Limit {
  name: string;
  how: OwnWay | number;
  ways: Way[];
  text: string;
  min: string;
  max: string;
}

export const NO_LIMIT: Limit = { name: "", how: "pattern", ways: [], text: "", min: "", max: "" };

/** Null leaves the argument free. Undefined: it is not filled in properly yet. */
function wanted({ how, ways, text, min, max }: Limit): unknown {
  if (typeof how === "number") return ways[how]?.wanted;
  if (how === "anything") return null;
  if (how === "pattern") return text || undefined;
  if (how === "range") {
    const ends = Object.entries({ min, max }).filter(([, end]) => end !== "");
    if (ends.length === 0) return undefined;
    return Object.fromEntries(ends.map(([name, end]) => [name, Number(end)]));
  }
  try {
    return { exactly: parseExact(text) };
  } catch {
    return undefined;
  }
}

/** Null while one is unfinished. An argument that is named twice may meet either limit. */
export function termsOf(limits: Limit[]): Required<Pick<NewGrant, "match" | "free">> | null {
  const choices = new Map<string, unknown[]>();
  for (const limit of limits) {
    const value = wanted(limit);
    if (value === undefined) return null;
    choices.set(limit.name, [...(choices.get(limit.name) ?? []), value]);
  }
  const all = [...choices];
  const limited = all.filter(([, values]) => !values.includes(null));
  return {
    match: Object.fromEntries(
      limited.map(([name, values]) => [name, values.length === 1 ? values[0] : values]),
    ) as Required<NewGrant>["match"],
    free: all.filter(([, values]) => values.includes(null)).map(([name]) => name),
  };
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const key = (name: string) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name));
  const pairs = Object.entries(value).map(([name, each]) => `${key(name)} = ${inline(each)}`);
  return `{ ${pairs.join(", ")} }`;
}

export function asToml(effect: string, tool: string, match: object): string {
  const limits = Object.keys(match).length > 0 ? `match = ${inline(match)}\n` : "";
  return `[[rule]]\neffect = ${inline(effect)}\ntool = ${inline(tool)}\n${limits}`;
}
