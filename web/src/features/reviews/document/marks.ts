/** What is laid over the text, and the cards that go with it, block by block. */

import type { Comment, CommentKind } from "@/api/reviews";
import type { Edit } from "./edits";
import { firstWhere } from "./offsets";
import { type Element, type Run, runsOf, type Stretch } from "./parts";

/** The id of the comment that is being written. */
export const WRITING = "writing";

export interface Note extends Stretch {
  id: string;
  kind: CommentKind;
  place: string;
  comment?: Comment;
}

export interface Mark extends Stretch {
  kind: CommentKind | "added";
  id?: string;
  current?: boolean;
}

/** Words that are not in the source: a replacement, or what an earlier version had. */
export interface Inset {
  at: number;
  kind: "replacement" | "removed";
  text: string;
}

export interface Overlay {
  marks: Mark[];
  insets: Inset[];
  /** Numbers of the changed passages that touch the block. */
  changes: number[];
}

export type Overlays = Map<Element, Overlay & { notes: Note[] }>;

/** Never none: what lies between blocks, such as a blank line, goes to the next one. */
function touched(leaves: Element[], { start, end }: Stretch): Element[] {
  const reached = firstWhere(leaves, (leaf) => leaf.end >= start);
  const first = Math.min(reached, leaves.length - 1);
  const beyond = firstWhere(leaves, (leaf) => leaf.start >= end);
  return leaves.slice(first, Math.max(beyond, first + 1));
}

export function overlay(
  leaves: Element[],
  notes: Note[],
  current: string | null,
  changes: Edit[][],
  withRemoved: boolean,
): Overlays {
  const all: Overlays = new Map();
  function over(stretch: Stretch) {
    return touched(leaves, stretch).map((leaf) => {
      const found = all.get(leaf) ?? { marks: [], insets: [], changes: [], notes: [] };
      all.set(leaf, found);
      return found;
    });
  }
  for (const [index, edits] of changes.entries()) {
    for (const { start, end, removed } of edits) {
      const blocks = over({ start, end });
      for (const block of blocks) {
        block.marks.push({ start, end, kind: "added" });
        if (!block.changes.includes(index)) block.changes.push(index);
      }
      if (withRemoved && removed)
        blocks[0]?.insets.push({ at: start, kind: "removed", text: removed });
    }
  }
  for (const note of notes) {
    const { id, kind, start, end, comment } = note;
    const blocks = over(note);
    for (const { marks } of blocks) marks.push({ id, kind, start, end, current: id === current });
    const [leaf, last] = [touched(leaves, note).at(-1), blocks.at(-1)];
    last?.notes.push(note);
    if (leaf && kind === "replace" && comment) {
      const run = runsOf(leaf.parts).findLast((each) => each.start < end);
      const at = run && (run.whole || run.end < end) ? run.end : end;
      last?.insets.push({ at, kind: "replacement", text: comment.text });
    }
  }
  return all;
}

/** A run, divided wherever a mark begins or ends or an inset stands. */
export function divide(run: Run, { marks, insets }: Overlay): (Run & { marks: Mark[] })[] {
  const within = (part: Stretch) =>
    marks.filter(({ start, end }) => start < end && start < part.end && end > part.start);
  if (run.whole) return [{ ...run, marks: within(run) }];
  const cuts = [...marks.flatMap(({ start, end }) => [start, end]), ...insets.map(({ at }) => at)];
  const ends = [...new Set(cuts.filter((at) => at > run.start && at < run.end)), run.end];
  return ends
    .sort((a, b) => a - b)
    .map((end, index) => {
      const start = ends[index - 1] ?? run.start;
      const text = run.text.slice(start - run.start, end - run.start);
      return { start, end, text, marks: within({ start, end }) };
    });
}
