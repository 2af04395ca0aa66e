/** What the person has prepared around a thread, to go with its next Send. */

import type { AnswerTo } from "@/api/asks";
import type { Ask } from "@/api/types";
import { isPlainQuestion, stageAnswer, UNANSWERED } from "@/features/asks/question";
import { draftNames, useDrafts } from "@/lib/drafts";
import { plural } from "@/lib/format";

/** Each source keeps its own drafts, and says here what they amount to. */
export interface Staged {
  /** A noun for each thing that the reply box counts. */
  counted: string[];
  answer: AnswerTo;
  /** Why it cannot be sent as it is. */
  problem: string | null;
}

/** It follows from the open asks, so whatever is withdrawn drops out. */
export function useStaged(threadId: string, asks: Ask[]): Staged[] {
  const questions = asks.filter(isPlainQuestion);
  const names = questions.map(({ id }) => draftNames.ask(threadId, id));
  const drafts = useDrafts(names, UNANSWERED);
  return questions.flatMap((ask, place) => stageAnswer(ask, drafts[place] ?? UNANSWERED) ?? []);
}

/** As in "2 picks", "1 comment". */
export function tally(nouns: string[]): string[] {
  return [...new Set(nouns)].map((noun) =>
    plural(nouns.filter((each) => each === noun).length, noun),
  );
}
