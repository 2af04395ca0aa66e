/** An answer in the making, and what it adds to the thread's next Send. */

import type { Ask } from "@/api/types";
import { confirms } from "@/features/attention/confirm";
import type { Staged } from "@/features/compose/staged";

export const DECISION_CHARS = 2000;
const QUOTED_CHARS = 500;

export interface QuestionDraft {
  picks: string[];
  message: string;
  record: boolean;
  /** Null until the person edits it. So long, it follows the answer. */
  wording: string | null;
  /** What is typed to run a destructive call again. */
  confirm: string;
}

export const UNANSWERED: QuestionDraft = {
  picks: [],
  message: "",
  record: false,
  wording: null,
  confirm: "",
};

/** Whether it is answered by picks and words, with the thread's Send. */
export function isPlainQuestion({ kind, topic }: Ask): boolean {
  return kind === "question" && topic !== "sign_in" && topic !== "elicitation";
}

function clip(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

export function wordingOf(ask: Ask, { picks, message, wording }: QuestionDraft): string {
  if (wording !== null) return wording;
  const answer = [picks.join(", "), message.trim()].filter(Boolean).join(": ");
  return clip(`${clip(ask.title.trim(), QUOTED_CHARS)} ${answer}`.trim(), DECISION_CHARS);
}

export function toConfirm(ask: Ask, { picks }: QuestionDraft) {
  return picks.includes("Run it again") ? ask.confirm : null;
}

export function stageAnswer(ask: Ask, draft: QuestionDraft): Staged | null {
  const { picks } = draft;
  const message = draft.message.trim() || null;
  if (picks.length === 0 && message === null) return null;
  const record = draft.record ? wordingOf(ask, draft).trim() : null;
  const counted = picks.map(() => "pick");
  if (message) counted.push(picks.length > 0 ? "comment" : "answer");
  if (record) counted.push("decision");
  const wanted = toConfirm(ask, draft);
  const confirm = wanted && draft.confirm;
  const unconfirmed =
    wanted && !confirms(draft.confirm, wanted)
      ? `To run it again, type “${wanted.text}” on its card.`
      : null;
  return {
    counted,
    answer: {
      ask_id: ask.id,
      digest: ask.digest,
      decision: "respond",
      picks,
      message,
      record,
      confirm,
    },
    problem:
      record === "" ? "A decision has no wording. Write it, or untick “Record”." : unconfirmed,
  };
}
