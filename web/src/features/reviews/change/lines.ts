/** A file's diff as numbered lines. */

import type { FileDiff } from "@/api/reviews";

export type Side = "old" | "new";
type Ending = "LF" | "CRLF" | "none";

export interface Line {
  /** Unique in the change. */
  key: string;
  /** Its place among the file's lines. */
  at: number;
  kind: "same" | "added" | "removed";
  /** Without its sign and its line end. */
  text: string;
  ending: Ending;
  old: number | null;
  new: number | null;
  hunk: number;
  /** Its place among the hunk's rows. */
  row: number;
  /** The line that it replaces, or that replaces it. */
  twin: Line | null;
}

export interface Parsed {
  lines: Line[];
  /** How most lines ended before the change; in a new file, how most end. */
  usual: Ending;
}

const parsed = new WeakMap<FileDiff, Parsed>();

export function parse(file: FileDiff): Parsed {
  let known = parsed.get(file);
  if (!known) {
    const lines = numbered(file);
    pair(lines);
    known = { lines, usual: usualEnding(lines) };
    parsed.set(file, known);
  }
  return known;
}

function numbered({ path, hunks }: FileDiff): Line[] {
  const lines: Line[] = [];
  hunks.forEach(({ old_start, new_start, rows }, hunk) => {
    let [old, now] = [old_start, new_start];
    rows.forEach((signed, row) => {
      if (signed[0] === "\\") return;
      const kind = signed[0] === "+" ? "added" : signed[0] === "-" ? "removed" : "same";
      const ending = rows[row + 1]?.[0] === "\\" ? "none" : signed.endsWith("\r") ? "CRLF" : "LF";
      lines.push({
        key: `${lines.length} ${path}`,
        at: lines.length,
        kind,
        text: signed.slice(1, ending === "CRLF" ? -1 : undefined),
        ending,
        old: kind === "added" ? null : old++,
        new: kind === "removed" ? null : now++,
        hunk,
        row,
        twin: null,
      });
    });
  });
  return lines;
}

function pair(lines: Line[]): void {
  let removed: Line[] = [];
  let taken = 0;
  for (const line of lines) {
    const before = lines[line.at - 1];
    if (before?.hunk !== line.hunk || (line.kind !== "added" && before.kind !== "removed")) {
      [removed, taken] = [[], 0];
    }
    if (line.kind === "same") removed = [];
    else if (line.kind === "removed") removed.push(line);
    else {
      line.twin = removed[taken++] ?? null;
      if (line.twin) line.twin.twin = line;
    }
  }
}

function usualEnding(lines: Line[]): Ending {
  const ended = lines.filter(({ ending }) => ending !== "none");
  const before = ended.filter(({ old }) => old !== null);
  const counted = before.length > 0 ? before : ended;
  const returns = counted.filter(({ ending }) => ending === "CRLF").length;
  return returns * 2 > counted.length ? "CRLF" : "LF";
}

/** What to say of a line's end. Nothing, unless it is odd for the file or has changed. */
export function endingNote(file: FileDiff, line: Line): string | null {
  const { ending, kind, twin } = line;
  if (ending === "none") {
    const mode = kind === "removed" ? (file.old_mode ?? file.new_mode) : file.new_mode;
    return mode === LINK ? null : "No newline at the end";
  }
  if (kind === "same") return null;
  const changed = twin !== null && twin.ending !== "none" && twin.ending !== ending;
  return changed || ending !== parse(file).usual ? ending : null;
}

export const LINK = "120000";
