import { useSyncExternalStore } from "react";
import { createStore } from "@/lib/store";
import type { Tokens } from "./types";

/** What a model has written so far of a turn that is not stored yet. */
export interface LiveText {
  afterSeq: number;
  text: string;
}

const byThread = createStore<ReadonlyMap<string, LiveText>>(new Map());

export function extend(current: LiveText | undefined, tokens: Tokens): LiveText {
  const continues = !tokens.reset && current?.afterSeq === tokens.after_seq;
  return { afterSeq: tokens.after_seq, text: continues ? current.text + tokens.text : tokens.text };
}

export function receiveTokens(tokens: Tokens): void {
  const texts = new Map(byThread.get());
  byThread.set(texts.set(tokens.thread_id, extend(texts.get(tokens.thread_id), tokens)));
}

export function dropLiveText(threadId?: string): void {
  const others = threadId ? [...byThread.get()].filter(([id]) => id !== threadId) : [];
  byThread.set(new Map(others));
}

/** The text that follows the entry `lastSeq`. It stays until the stored turn can replace it. */
export function useLiveText(threadId: string, lastSeq: number): string {
  const live = useSyncExternalStore(byThread.subscribe, () => byThread.get().get(threadId));
  return live && live.afterSeq >= lastSeq ? live.text : "";
}
