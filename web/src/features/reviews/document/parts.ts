/** A document as it is drawn. Every character on the page knows its place in the source. */

import { codePoint, splitHidden } from "@/lib/hidden";

/** Offsets in the source, in UTF-16 units. */
export interface Stretch {
  start: number;
  end: number;
}

export interface Run extends Stretch {
  text: string;
  /** It stands for its source as a whole, as "&" does for "&amp;", and cannot be divided. */
  whole?: boolean;
  hidden?: boolean;
}

export interface Element extends Stretch {
  tag: string;
  attributes?: Record<string, string | number | boolean | undefined>;
  parts: Part[];
  /** A block that holds text and no other block. Cards stand under it. */
  leaf?: boolean;
}

export type Part = Run | Element;

export interface Drawing {
  parts: Part[];
  /** In order. */
  leaves: Element[];
  /** Emphasis, links and the like, inner ones first: with their signs, and without. */
  wrappers: { outer: Stretch; inner: Stretch }[];
}

const SOURCE_ROWS = 5000;

export const isRun = (part: Part): part is Run => "text" in part;

export function runsOf(parts: Part[]): Run[] {
  return parts.flatMap((part) => (isRun(part) ? part : runsOf(part.parts)));
}

/** The source as it stands, but for characters that could not be seen. */
export function verbatim(source: string, start: number, end: number): Run[] {
  return splitHidden(source.slice(start, end)).map(({ text, hidden, offset }) => {
    const at = { start: start + offset, end: start + offset + text.length };
    return hidden ? { ...at, text: codePoint(text), whole: true, hidden } : { ...at, text };
  });
}

/** A row for each line, or for several where there are very many. */
export function drawSource(source: string): Drawing {
  const lines = source.replace(/\n$/, "").split("\n");
  const each = Math.ceil(lines.length / SOURCE_ROWS);
  const leaves: Element[] = [];
  for (let line = 0, start = 0; line < lines.length; line += each) {
    const end = start + lines.slice(line, line + each).join("\n").length;
    const parts = verbatim(source, start, end);
    leaves.push({
      tag: "div",
      attributes: { "data-line": line + 1 },
      start,
      end,
      parts,
      leaf: true,
    });
    start = end + 1;
  }
  return { parts: leaves, leaves, wrappers: [] };
}
