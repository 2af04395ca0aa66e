/** The draft comments of a thread, as its Send sees them. */

import { useSyncExternalStore } from "react";
import { useDraftComments, useReviews } from "@/api/reviews";
import { draftNames, useDrafts } from "@/lib/drafts";
import * as storage from "@/lib/storage";
import { latestOf } from "./versions";

const UNWRITTEN = { text: "" };

export function useStagedComments(threadId: string) {
  const reviews = useReviews(threadId).data ?? [];
  const drafts = useDraftComments(threadId, reviews.length > 0).data ?? [];
  const prefix = draftNames.comment(threadId);
  const names = useSyncExternalStore(storage.subscribe, () => storage.keysUnder(prefix).join("\n"));
  const editable = [...reviews, ...drafts].map(({ id }) => draftNames.comment(threadId, id));
  const open = useDrafts(
    names.split("\n").filter((name) => editable.includes(name)),
    UNWRITTEN,
  );
  const on = drafts.map(({ review_id }) => reviews.find(({ id }) => id === review_id));
  return {
    ids: drafts.map(({ id }) => id),
    counted: drafts.map(({ anchor }) => NOUNS[anchor.kind ?? "lines"]),
    /** For each, the ask about the latest version of its review, if there is one. */
    askIds: on.map((review) => (review && latestOf(reviews, review).ask_id) ?? null),
    problem: open.some(({ text }) => text.trim())
      ? "A comment is still being written. Save it or cancel it first."
      : null,
  };
}

const NOUNS = { text: "annotation", pin: "pin", lines: "comment" };
