import { useEffect } from "react";
import { useAnswering } from "@/api/asks";
import { useOffline } from "@/api/feed";
import { useChangeThread } from "@/api/threads";
import type { Thread } from "@/api/types";
import { useTabVisible } from "@/lib/browser";

/** Marks a thread read once all of it is shown in a tab that can be seen. */
export function useMarkRead(thread: Thread, shownSeq: number): void {
  const { mutate } = useChangeThread(thread.id);
  const visible = useTabVisible();
  const offline = useOffline();
  // After an answer the page moves on. A result that flashes by meanwhile has not been read.
  const answering = useAnswering(thread.id);
  const seen = thread.unread && shownSeq >= thread.last_seq && visible && !offline && !answering;

  useEffect(() => {
    if (seen) mutate({ unread: false, seen_seq: shownSeq });
  }, [seen, shownSeq, mutate]);
}
