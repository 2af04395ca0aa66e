/** What changed between two versions, word by word. */

import { type ChangeObject, diffLines, diffWordsWithSpace } from "diff";
import type { Stretch } from "./parts";

/** A stretch of the new version, which may be empty, and what stood in its place. */
export interface Edit extends Stretch {
  removed: string;
}

const LINES_MS = 500;
const WORDS_MS = 500;

function editsOf(changes: ChangeObject<string>[], from: number): Edit[] {
  const edits: Edit[] = [];
  let at = from;
  let kept = "";
  for (const { value, added, removed } of changes) {
    if (added || removed) {
      // Words that changed one after another read better as one edit.
      const last = kept === "" || kept === " " ? edits.at(-1) : undefined;
      const edit = last ?? { start: at, end: at, removed: "" };
      if (!last) edits.push(edit);
      edit.removed += (last ? kept : "") + (removed ? value : "");
      edit.end = added ? at + value.length : at;
    }
    kept = added || removed ? "" : value;
    if (!removed) at += value.length;
  }
  return edits;
}

/** Each changed passage, with its edits. What takes too long to compare counts as changed whole. */
export function compare(before: string, after: string): Edit[][] {
  const ended = (text: string) => (text.endsWith("\n") ? text : `${text}\n`);
  const [old, now] = [ended(before), ended(after)];
  const lines = diffLines(old, now, { timeout: LINES_MS });
  const passages = lines ? editsOf(lines, 0) : [{ start: 0, end: now.length, removed: old }];
  const deadline = Date.now() + WORDS_MS;
  return passages.map((passage) => {
    const added = now.slice(passage.start, passage.end);
    const timeout = deadline - Date.now();
    if (!added || !passage.removed || timeout <= 0) return [passage];
    const words = diffWordsWithSpace(passage.removed, added, { timeout });
    return words ? editsOf(words, passage.start) : [passage];
  });
}
