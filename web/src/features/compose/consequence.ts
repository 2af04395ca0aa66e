import type { Ask, Thread } from "@/api/types";
import { isWorking } from "@/features/thread/status";

export interface Hint {
  text: string;
  warns: boolean;
}

/** Of the asks that a Send leaves unanswered, those that its words withdraw. */
export function overtaken(thread: Thread, unanswered: Ask[], answers: boolean): Ask[] {
  return unanswered.filter(({ tool, held, stops }) =>
    thread.outside ? tool !== null || held || (stops && !answers) : stops,
  );
}

/** What a Send with words does besides saying them. */
export function consequence(thread: Thread, unanswered: Ask[], answers: boolean): Hint | null {
  const lost = overtaken(thread, unanswered, answers);
  if (lost.length > 0) {
    const what = lost.length === 1 ? "the open request" : `the ${lost.length} open requests`;
    const all = lost.length === unanswered.length;
    const which = all
      ? answers
        ? "that you have not answered"
        : "above"
      : "that the agent stopped on";
    const approvals = lost.some(({ kind }) => kind === "approval");
    const effect = approvals ? " Nothing that waits for approval will run." : "";
    return { text: `Sending this withdraws ${what} ${which}.${effect}`, warns: true };
  }
  if (unanswered.length > 0) {
    if (unanswered.every(({ kind }) => kind === "review")) {
      return { text: "Send gives no verdict: the review stays open.", warns: false };
    }
    const what = answers ? "you have not answered" : "the agent asked";
    return { text: `What ${what} stays open.`, warns: false };
  }
  if (!isWorking(thread)) return null;
  return { text: "The agent reads this before its next step.", warns: false };
}
