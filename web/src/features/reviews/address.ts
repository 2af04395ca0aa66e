/** `?review=ID` names the review that is open beside its thread. */

import { useSearchParams } from "wouter";

export function useOpenReview(): [string | null, (id: string | null) => void] {
  const [params, setParams] = useSearchParams();
  const openId = params.get("review");
  function open(id: string | null) {
    const next = new URLSearchParams(params);
    if (id) next.set("review", id);
    else next.delete("review");
    // Back closes it, which is what a phone's gesture is expected to do.
    setParams(next, { replace: openId !== null });
  }
  return [openId, open];
}

/** Where a review is drawn. */
export const BESIDE_ID = "beside-thread";
