import { useLocation } from "wouter";
import { useAnswer, type Verdict } from "@/api/asks";
import { hasStatus } from "@/api/http";
import { fetchQueue } from "@/api/threads";
import type { Ask, Thread } from "@/api/types";
import { paths } from "@/lib/paths";
import { toast, toastError } from "@/ui/Toast";

const DONE: Record<Verdict["decision"], string> = {
  approve: "Approved.",
  edit: "Approved with your edits.",
  reject: "Rejected.",
  respond: "Answer sent.",
};

/** The thread below this one in Action, or else the one above. Stopped agents come first. */
async function nextWaiting(current: Thread): Promise<Thread | undefined> {
  const page = await fetchQueue("action").catch(() => null);
  const waiting = page?.items.filter(({ id }) => id !== current.id) ?? [];
  const stopped = waiting.filter(({ wanted }) => wanted.some(({ stops }) => stops));
  const others = stopped.length > 0 ? stopped : waiting;
  const since = Date.parse(current.updated_at);
  return others.find(({ updated_at }) => Date.parse(updated_at) <= since) ?? others.at(-1);
}

/** Answers an ask, and then opens the next. */
export function useDecide(ask: Ask, thread: Thread, alone: boolean) {
  const [here, navigate] = useLocation();
  const answer = useAnswer(ask, {
    async onAnswered({ decision }) {
      if (!alone) {
        toast(DONE[decision]);
        document.querySelector<HTMLElement>(`[data-ask]:not([data-ask="${ask.id}"])`)?.focus();
        return;
      }
      toast(`${DONE[decision]} The result will be in Unread.`);
      const next = await nextWaiting(thread);
      if (location.pathname !== here) return;
      navigate(next ? paths.thread("action", next.id) : paths.queue("action"));
    },
    // The card of an ask that was settled elsewhere is about to go, and its message with it.
    onError: (error) => hasStatus(error, 409) && toastError(error),
  });
  return {
    decide: (verdict: Verdict) => answer.isPending || answer.mutate(verdict),
    busy: answer.isPending,
    error: answer.error,
  };
}
