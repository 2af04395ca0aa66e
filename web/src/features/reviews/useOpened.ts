import { useEffect } from "react";
import type { Ask } from "@/api/types";
import { draftNames, useDraft } from "@/lib/drafts";

const UNOPENED = { opened: false };

/** Whether this browser has shown the version that an ask is about. */
export function useOpened(ask: Ask, shown: boolean): boolean {
  const { draft, change } = useDraft(draftNames.ask(ask.thread_id, ask.id), UNOPENED);
  useEffect(() => {
    if (shown) change({ opened: true });
  }, [shown, change]);
  return draft.opened;
}
