import { useOpenReview } from "@/features/reviews/address";
import { useMediaQuery } from "@/lib/browser";

/** Whether the thread has little width: on a phone, or beside a review. */
export function useNarrow(): boolean {
  const [reviewId] = useOpenReview();
  return useMediaQuery("(width < 760px)") || reviewId !== null;
}
