/** A line's text, cut wherever its colour or its emphasis changes. */

import { wordsBetween } from "@/features/arguments/lineDiff";
import type { Line } from "./lines";

/** A stretch of a line: where it ends, and its class. */
export type Token = [end: number, name: string];

export interface Piece {
  start: number;
  text: string;
  name: string;
  changed: boolean;
}

const COMPARED_CHARS = 20_000;

/** Stretches that differ from the twin's. There are none if the two have little in common. */
export function changedWords({ kind, text, twin }: Line): Token[] {
  if (!twin || text.length + twin.text.length > COMPARED_CHARS) return [];
  const spans = kind === "added" ? wordsBetween(twin.text, text) : wordsBetween(text, twin.text);
  let end = 0;
  const own = (spans ?? []).filter((span) => span.kind === "same" || span.kind === kind);
  return own.map((span, at) => {
    end += span.text.length;
    // A phrase that changed reads better whole than word by word.
    const between = span.text === " " && own[at - 1]?.kind === kind && own[at + 1]?.kind === kind;
    return [end, between ? kind : span.kind];
  });
}

export function piecesOf(text: string, colours: Token[], words: Token[]): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0, colour = 0, word = 0; start < text.length; ) {
    const [colourEnd, name] = colours[colour] ?? [text.length, ""];
    const [wordEnd, kind] = words[word] ?? [text.length, "same"];
    const end = Math.min(colourEnd, wordEnd, text.length);
    if (end > start) {
      pieces.push({ start, text: text.slice(start, end), name, changed: kind !== "same" });
    }
    if (colourEnd === end) colour++;
    if (wordEnd === end) word++;
    start = end;
  }
  return pieces;
}
