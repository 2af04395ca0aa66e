import type { Review } from "@/api/reviews";
import { Badge } from "@/ui/Badge";
import { Exact } from "@/ui/Exact";
import { useOpenReview } from "./address";
import css from "./ReviewLine.module.css";
import { NOUNS, standingOf } from "./versions";

export interface Reviewed {
  kind: "review";
  key: string;
  review: Review;
}

/** Each decided review, before the first block that came after it. Blocks are keyed by entry. */
export function withReviews<Block extends { key: string }>(blocks: Block[], all: Review[]) {
  const merged: (Block | Reviewed)[] = [...blocks];
  for (const review of all.filter(({ ask_id, standing }) => ask_id && standing !== "open")) {
    const after = merged.findIndex(({ key }) => Number.parseInt(key, 10) > review.seq);
    const line: Reviewed = { kind: "review", key: `review ${review.id}`, review };
    merged.splice(after < 0 ? merged.length : after, 0, line);
  }
  return merged;
}

export function ReviewLine({ review }: { review: Review }) {
  const [, open] = useOpenReview();
  const standing = standingOf(review);
  return (
    <button type="button" className={css.line} onClick={() => open(review.id)}>
      <span className="one-line">
        <strong>
          <Exact>{review.title}</Exact>
        </strong>{" "}
        <span className="soft">
          {NOUNS[review.kind]}, version {review.version}
        </span>
      </span>
      {standing && <Badge tone={standing.tone}>{standing.text}</Badge>}
    </button>
  );
}
