/** Where the keyboard is in a section, and the lines that are selected from there. */

import { type Item, type Layout, linesIn } from "./layout";
import type { Line, Side } from "./lines";

/** Its ends are keys, which hold while rows come and go. `side` counts in the split view. */
export interface Cursor {
  from: string;
  to: string;
  side: Side;
}

export type Stop = (item: Item, index: number, layout: Layout) => boolean;

export const anyStop: Stop = ({ kind }) => kind === "row" || kind === "fold" || kind === "file";
export const fileStop: Stop = ({ kind }) => kind === "file";

/** The first row of each run of changes that has not been read before. */
export const changeStop: Stop = (item, index, { items, seen }) => {
  const fresh = (each: Item | undefined) =>
    each?.kind === "row" && linesIn(each).some((line) => line.kind !== "same" && !seen.has(line));
  let before = index - 1;
  while (items[before]?.kind === "talk") before--;
  return fresh(item) && !fresh(items[before]);
};

export function nextStop(layout: Layout, from: number, by: 1 | -1, stop: Stop): Item | undefined {
  for (let at = from + by, item = layout.items[at]; item; at += by, item = layout.items[at]) {
    if (stop(item, at, layout)) return item;
  }
}

export function itemAt({ items, places }: Layout, key: string | undefined): Item | undefined {
  return items[places.get(key ?? "") ?? -1];
}

/** A selection stays in one file, and holds only lines. */
export function extended(layout: Layout, cursor: Cursor, to: string): Cursor | null {
  const [first, last] = [itemAt(layout, cursor.from), itemAt(layout, to)];
  const joins = first?.file === last?.file && first?.kind !== "file" && last?.kind !== "file";
  return first && joins ? { ...cursor, to } : null;
}

/** In the file's order. Where the cursor's side has no line, the other's are taken. */
export function selected({ items, places }: Layout, cursor: Cursor | null): Line[] {
  const [from, to] = [places.get(cursor?.from ?? ""), places.get(cursor?.to ?? "")];
  if (!cursor || from === undefined || to === undefined) return [];
  const range = items.slice(Math.min(from, to), Math.max(from, to) + 1);
  const on = (side: Side) =>
    range.flatMap((item) => (item.kind === "row" ? (item[side] ?? []) : linesIn(item)));
  const lines = on(cursor.side);
  return lines.length > 0 ? lines : on(cursor.side === "new" ? "old" : "new");
}
