import type { Ask } from "@/api/types";
import { shellLine } from "@/lib/format";
import { type JsonObject, member } from "@/lib/json";

const PATHS = ["file_path", "filePath", "path"];

/** What an outside agent's call does, going by its arguments. `rest` is what that leaves unsaid. */
export type OutsideAction = { rest: JsonObject } & (
  | { command: string }
  | { path: string; before: string; after: string }
);

/** An outside agent's name stands before its tools, and cannot be one of Laterbox's own. */
export function isOutsideTool(tool: Ask["tool"]): boolean {
  return Boolean(tool) && !/^(builtin|mcp):/.test(tool ?? "");
}

/** Tools that edit files take pairs such as `oldText` and `newText`. */
export function replacementIn(args: JsonObject) {
  const old = Object.keys(args).find((each) => /^old_?(text|str|string)$/i.test(each));
  if (!old) return null;
  const names = [old, `new${old.slice(3)}`];
  const [before, after] = names.map((name) => member(args, name));
  return typeof before === "string" && typeof after === "string" ? { names, before, after } : null;
}

export function outsideAction(args: JsonObject): OutsideAction | null {
  const without = (...names: string[]) =>
    Object.fromEntries(Object.entries(args).filter(([name]) => !names.includes(name)));
  const command = member(args, "command");
  const path = PATHS.find((name) => typeof member(args, name) === "string");
  const pair = replacementIn(args);
  if (path && pair) {
    const { names, before, after } = pair;
    return { path: String(args[path]), before, after, rest: without(path, ...names) };
  }
  if (typeof command === "string") return { command, rest: without("command") };
  if (Array.isArray(command) && command.every((word) => typeof word === "string")) {
    return { command: shellLine(command), rest: without("command") };
  }
  return null;
}
