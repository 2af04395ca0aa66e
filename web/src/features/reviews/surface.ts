import type { Comment, Review, ReviewContent } from "@/api/reviews";

/** What each kind of review is drawn from. A surface fills the panel, and scrolls by itself. */
export interface SurfaceProps {
  review: Review;
  content: ReviewContent;
  /** The version before this one. */
  previous: Review | undefined;
  /** Of this version and earlier ones, oldest first, each where it stands in this one. */
  comments: Comment[];
}
