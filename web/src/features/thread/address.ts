/** What the address says of the open thread: `?seq=N` and `?activity`. */

import { useSearchParams } from "wouter";

export function useSoughtSeq(): number | null {
  const [params] = useSearchParams();
  const seq = params.get("seq") ?? "";
  return /^[1-9]\d{0,8}$/.test(seq) ? Number(seq) : null;
}

export function useActivityOpen(): [boolean, (open: boolean) => void] {
  const [params, setParams] = useSearchParams();
  function setOpen(open: boolean) {
    const next = new URLSearchParams(params);
    if (open) next.set("activity", "");
    else next.delete("activity");
    setParams(next, { replace: true });
  }
  return [params.has("activity"), setOpen];
}
