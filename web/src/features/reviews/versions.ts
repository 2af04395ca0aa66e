import type { Review } from "@/api/reviews";
import type { Label } from "@/ui/Badge";

export const NOUNS: Record<Review["kind"], string> = {
  document: "Document",
  prototype: "Prototype",
  image: "Image",
  change: "Change",
};

const STANDINGS: Record<Review["standing"], Label | null> = {
  open: { text: "Waits for you", tone: "amber" },
  approved: { text: "Approved", tone: "green" },
  changes_asked: { text: "Changes asked for", tone: "plain" },
  withdrawn: { text: "Not decided", tone: "plain" },
  unasked: null,
};

export const standingOf = (review: Review) => STANDINGS[review.standing];

/** Oldest first. */
export function seriesOf(all: Review[], review: Review): Review[] {
  return all.filter(({ series }) => series === review.series);
}

export function latestOf(all: Review[], review: Review): Review {
  return seriesOf(all, review).at(-1) ?? review;
}
