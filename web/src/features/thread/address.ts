/** What the address says of the open thread: `?seq=N`, `?ask=ID` and `?activity`. */

import { useSearchParams } from "wouter";

export function useSoughtSeq(): number | null {
  const [params] = useSearchParams();
  const seq = params.get("seq") ?? "";
  return /^[1-9]\d{0,8}$/.test(seq) ? Number(seq) : null;
}

/** The ask that a notification leads to. */
export function useSoughtAsk(): string | null {
  return useSearchParams()[0].get("ask");
}

/** The `delegate` call whose specialist the Activity panel was opened on. */
export function useActivitySubject(): string | null {
  return useSearchParams()[0].get("activity") || null;
}

export function useActivityOpen(): [boolean, (open: boolean, callId?: string) => void] {
  const [params, setParams] = useSearchParams();
  function setOpen(open: boolean, callId = "") {
    const next = new URLSearchParams(params);
    if (open) next.set("activity", callId);
    else next.delete("activity");
    setParams(next, { replace: true });
  }
  return [params.has("activity"), setOpen];
}
