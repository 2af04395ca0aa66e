import { useSyncExternalStore } from "react";
import { createStore } from "@/lib/store";
import type { Tokens } from "./types";

/** What a model has written so far of a turn that is not stored yet. */
interface LiveText {
  afterSeq: number;
  text: string;
}

/** Nothing says when a thread that is not open has finished, so the stalest texts make room. */
const KEPT_THREADS = 256;
const byThread = createStore<ReadonlyMap<string, LiveText>>(new Map());

export function receiveTokens({ thread_id, after_seq, text, reset }: Tokens): void {
  const current = byThread.get().get(thread_id);
  const before = !reset && current?.afterSeq === after_seq ? current.text : "";
  const others = [...byThread.get()].filter(([id]) => id !== thread_id).slice(1 - KEPT_THREADS);
  byThread.set(new Map(others).set(thread_id, { afterSeq: after_seq, text: before + text }));
}

export function dropLiveText(): void {
  byThread.set(new Map());
}

/** The text that follows the entry `lastSeq`. It stays until the stored turn can replace it. */
export function useLiveText(threadId: string, lastSeq: number): string {
  const live = useSyncExternalStore(byThread.subscribe, () => byThread.get().get(threadId));
  return live && live.afterSeq >= lastSeq ? live.text : "";
}
