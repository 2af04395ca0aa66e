/** Between the lines on the page and the place of a comment, as the server names it. */

import type { Comment, NewComment } from "@/api/reviews";
import type { Line, Side } from "./lines";

export type Anchor = Extract<NewComment["anchor"], { path: string }>;

export function anchorOf({ anchor }: Pick<Comment | NewComment, "anchor">): Anchor | null {
  return "path" in anchor ? anchor : null;
}

/** The lines that it covers. As on the server, a range on one side leaves out the other's. */
export function covered(lines: Line[], anchor: Anchor): Line[] {
  const { first_line, first_side = "new" } = anchor;
  if (!first_line) return [];
  const lastSide = anchor.last_side ?? first_side;
  const first = lines.findIndex((line) => line[first_side] === first_line);
  const last = lines.findIndex((line) => line[lastSide] === (anchor.last_line ?? first_line));
  if (first < 0 || last < 0) return [];
  return lines.slice(first, last + 1).filter((line) => line[first_side] ?? line[lastSide]);
}

/** Its ends take the sides that leave the fewest lines out. Without lines: the whole file. */
export function anchorAt(path: string, lines: Line[], side: Side = "new"): Anchor {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return { kind: "lines", path };
  const has = (kind: Line["kind"]) => lines.some((line) => line.kind === kind);
  let sides: [Side, Side];
  if (has("added") && has("removed")) {
    const from = first.kind === "added" || (first.kind === "same" && last.kind === "removed");
    const to = last.kind === "removed" || (last.kind === "same" && from);
    sides = [from ? "new" : "old", to ? "old" : "new"];
  } else {
    const only = has("removed") ? "old" : has("added") ? "new" : side;
    sides = [only, only];
  }
  return {
    kind: "lines",
    path,
    first_line: first[sides[0]],
    first_side: sides[0],
    last_line: last[sides[1]],
    last_side: sides[1],
  };
}

export function placeOf({ first_line, first_side = "new", last_line, last_side }: Anchor): string {
  if (!first_line) return "Whole file";
  if (last_side && last_side !== first_side) {
    return `From ${first_side} line ${first_line} to ${last_side} line ${last_line}`;
  }
  const noun = first_side === "old" ? "Old line" : "Line";
  const several = last_line && last_line !== first_line;
  return several ? `${noun}s ${first_line}–${last_line}` : `${noun} ${first_line}`;
}
