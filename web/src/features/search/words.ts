import { useEffect, useState } from "react";
import { QUERY_CHARS } from "@/api/search";

export const PAUSE_MS = 150;

/** The last word may be unfinished, so it counts as a prefix. Quotes ask for it exactly. */
export function asTyped(text: string): string {
  const open = /[\p{L}\p{M}\p{N}]$/u.test(text) && text.split('"').length % 2 === 1;
  return open && text.length < QUERY_CHARS ? `${text}*` : text.trim();
}

/** The text as it stood when typing last paused. */
export function usePaused(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}
