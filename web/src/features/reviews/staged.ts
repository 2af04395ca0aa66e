/** The draft comments of a thread, as its Send sees them. */

import { useSyncExternalStore } from "react";
import { useDraftComments, useReviews } from "@/api/reviews";
import { draftNames, useDrafts } from "@/lib/drafts";
import * as storage from "@/lib/storage";
import { latestOf } from "./versions";

const UNWRITTEN = { text: "" };

export function useStagedComments(threadId: string) {
  const reviews = useReviews(threadId).data ?? [];
  const { data: drafts = [], isLoading } = useDraftComments(threadId, reviews.length > 0);
  const prefix = draftNames.comment(threadId);
  const names = useSyncExternalStore(storage.subscribe, () => storage.keysUnder(prefix).join("\n"));
  const editable = [...reviews, ...drafts].map(({ id }) => draftNames.comment(threadId, id));
  const begun = names.split("\n").filter((name) => editable.includes(name));
  const open = useDrafts(begun, UNWRITTEN);
  const unsaved = begun.filter((_, place) => open[place]?.text.trim());
  // A new version may have come meanwhile, and the latest does not show that comment.
  const left = reviews.find(
    (each) =>
      latestOf(reviews, each) !== each && unsaved.includes(draftNames.comment(threadId, each.id)),
  );
  const where = left ? ` on version ${left.version} of “${left.title}”` : "";
  const on = drafts.map(({ review_id }) => reviews.find(({ id }) => id === review_id));
  return {
    ids: drafts.map(({ id }) => id),
    counted: drafts.map(({ anchor }) => NOUNS[anchor.kind ?? "lines"]),
    /** For each, the ask about the latest version of its review, if there is one. */
    askIds: on.map((review) => (review && latestOf(reviews, review).ask_id) ?? null),
    /** A Send would go without them. */
    loading: isLoading,
    problem:
      unsaved.length > 0
        ? `A comment is still being written${where}. Save it or cancel it first.`
        : null,
  };
}

const NOUNS = { text: "annotation", pin: "pin", lines: "comment" };
