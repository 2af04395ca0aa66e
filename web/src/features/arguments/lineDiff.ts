import { diffArrays } from "diff";
import { type Span, textSpans } from "./changes";

/** Lines that follow each other and have the same fate. */
export interface Run {
  kind: Span["kind"];
  /** Each with its line end, if it has one. */
  lines: string[];
  /** The number of the first, in the old file if they are removed and otherwise in the new. */
  start: number;
  /** For each line that takes the place of one like it, the words that differ. */
  words?: (Span[] | null)[];
}

const MAX_EDITS = 1000;
const PAIRED_LINES = 20;

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Where a true diff would take too long, all between the common start and end is replaced. */
function coarsely(old: string[], now: string[]) {
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head] === now[head]) head++;
  let tail = 0;
  while (tail < shorter - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return [
    { value: old.slice(0, head), added: false, removed: false },
    { value: old.slice(head, old.length - tail), added: false, removed: true },
    { value: now.slice(head, now.length - tail), added: true, removed: false },
    { value: now.slice(now.length - tail), added: false, removed: false },
  ].filter(({ value }) => value.length > 0);
}

export function wordsBetween(old: string, now: string): Span[] | null {
  const spans = textSpans(withoutEnd(old), withoutEnd(now));
  const kept = spans.reduce((sum, { kind, text }) => sum + (kind === "same" ? text.length : 0), 0);
  return kept * 3 > Math.max(old.length, now.length) ? spans : null;
}

export function withoutEnd(line: string): string {
  return line.replace(/\r?\n$/, "");
}

export function lineRuns(before: string, after: string): Run[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, now, { maxEditLength: MAX_EDITS }) ?? coarsely(old, now);
  const runs: Run[] = [];
  let [oldLine, newLine] = [1, 1];
  for (const { value: lines, added, removed } of parts) {
    const kind = added ? "added" : removed ? "removed" : "same";
    const run: Run = { kind, lines, start: removed ? oldLine : newLine };
    const last = runs.at(-1);
    if (added && last?.kind === "removed" && lines.length <= PAIRED_LINES) {
      run.words = lines.map((line, place) => wordsBetween(last.lines[place] ?? "", line));
      last.words = run.words;
    }
    runs.push(run);
    if (!added) oldLine += lines.length;
    if (!removed) newLine += lines.length;
  }
  return runs;
}
