import { diffArrays, diffLines, diffWordsWithSpace } from "diff";
import { isObject, member, same } from "@/lib/json";
import type { Path } from "./edit";

/** One difference. `undefined` on a side means that the value is absent there. */
export interface Change {
  path: Path;
  before: unknown;
  after: unknown;
}

export function changesBetween(before: unknown, after: unknown, path: Path = []): Change[] {
  if (same(before, after)) return [];
  if (isObject(before) && isObject(after)) {
    const names = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...names].flatMap((name) =>
      changesBetween(member(before, name), member(after, name), [...path, name]),
    );
  }
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after, path);
  return [{ path, before, after }];
}

function listChanges(before: unknown[], after: unknown[], path: Path): Change[] {
  if (before.length === after.length) {
    return before.flatMap((item, index) => changesBetween(item, after[index], [...path, index]));
  }
  const parts = diffArrays(before, after, { comparator: same, maxEditLength: 200 });
  if (!parts) return [{ path, before, after }];
  const changes: Change[] = [];
  let [old, current] = [0, 0];
  for (const { value, added, removed } of parts) {
    for (const item of value) {
      if (removed) changes.push({ path: [...path, old], before: item, after: undefined });
      if (added) changes.push({ path: [...path, current], before: undefined, after: item });
      if (!added) old++;
      if (!removed) current++;
    }
  }
  return changes;
}

export interface Span {
  kind: "same" | "removed" | "added";
  text: string;
}

/** By word; by line where that would take too long; failing that, as one replacement. */
export function textSpans(before: string, after: string): Span[] {
  const limit = { maxEditLength: 400 };
  const parts = diffWordsWithSpace(before, after, limit) ?? diffLines(before, after, limit);
  if (!parts) {
    return [
      { kind: "removed", text: before },
      { kind: "added", text: after },
    ];
  }
  return parts.map(({ value, added, removed }) => ({
    kind: added ? "added" : removed ? "removed" : "same",
    text: value,
  }));
}
