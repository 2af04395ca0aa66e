/** A call's arguments while a person edits them. What is not touched is never rebuilt. */

import { isObject, type JsonObject, member, parseExact, typeOf } from "@/lib/json";

export type Path = (string | number)[];
export type Syntax = "number" | "json" | "arguments";

export interface Editing {
  args: JsonObject;
  /** What is in the fields that are parsed, by path. It may not be valid yet. */
  typed: Record<string, { text: string; syntax: Syntax }>;
}

/** A path's key starts with the key of each path above it. */
export function pathKey(path: Path): string {
  return `/${path.map((step) => `${JSON.stringify(step)}/`).join("")}`;
}

function replaced(at: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (Array.isArray(at) && typeof step === "number") {
    const item = replaced(at[step], rest, value);
    return item === undefined ? at.toSpliced(step, 1) : at.toSpliced(step, 1, item);
  }
  const name = String(step);
  const changed = { ...(isObject(at) ? at : {}), [name]: replaced(member(at, name), rest, value) };
  return Object.fromEntries(Object.entries(changed).filter(([, each]) => each !== undefined));
}

/** Sets the value at a path. `undefined` removes it. */
export function setValue({ args, typed }: Editing, path: Path, value: unknown): Editing {
  // Removing an item renumbers its neighbours, so their typed texts no longer apply.
  const renumbers = value === undefined && typeof path.at(-1) === "number";
  const stale = pathKey(renumbers ? path.slice(0, -1) : path);
  return {
    args: replaced(args, path, value) as JsonObject,
    typed: Object.fromEntries(Object.entries(typed).filter(([key]) => !key.startsWith(stale))),
  };
}

/** The value that a text stands for, or `undefined` if it is not valid. */
export function parseTyped(text: string, syntax: Syntax): unknown {
  try {
    const value = parseExact(text);
    const wanted = { number: "number", arguments: "object", json: typeOf(value) }[syntax];
    return typeOf(value) === wanted ? value : undefined;
  } catch {
    return undefined;
  }
}

export function setTyped(editing: Editing, path: Path, text: string, syntax: Syntax): Editing {
  const value = parseTyped(text, syntax);
  const { args, typed } = value === undefined ? editing : setValue(editing, path, value);
  return { args, typed: { ...typed, [pathKey(path)]: { text, syntax } } };
}

export function isValid({ typed }: Editing): boolean {
  return Object.values(typed).every(({ text, syntax }) => parseTyped(text, syntax) !== undefined);
}
