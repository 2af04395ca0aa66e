import { createParser } from "eventsource-parser";
import { useEffect } from "react";
import { useTabVisible } from "@/lib/browser";
import { createStore, useStore } from "@/lib/store";
import { keys, refresh, refreshEverything } from "./cache";
import { open } from "./http";
import { dropLiveText, receiveTokens } from "./liveText";
import { forgetThread, refreshThread } from "./threads";
import type { Change, FeedEvent } from "./types";

const RETRY_MS = { first: 250, longest: 3000 };
/** The server pings an idle feed. This much silence means that the connection is dead. */
const SILENCE_MS = 45_000;

const offline = createStore(false);
let lastId: number | null = null;

export const useOffline = () => useStore(offline);

function applyChange({ kind, thread_id: threadId }: Change): void {
  if (kind === "servers" || kind === "models") refresh(keys[kind]);
  else if (threadId === null) return;
  else if (kind === "thread_deleted") forgetThread(threadId);
  else if (kind === "entry") refresh(keys.entries(threadId), keys.thread(threadId));
  else refreshThread(threadId);
}

function apply(event: FeedEvent): void {
  if (event.kind === "tokens") {
    receiveTokens(event);
  } else if (event.kind === "ready") {
    // After an outage, requests may have failed that no event would repeat.
    if (!event.resumed || offline.get()) refreshEverything();
    if (!event.resumed) lastId = event.id;
    offline.set(false);
    dropLiveText();
  } else {
    applyChange(event);
    lastId = event.id;
  }
}

/** Reads one connection to its end. */
async function listen(stop: AbortSignal, onEvent: (event: FeedEvent) => void): Promise<void> {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), SILENCE_MS);
  let watchdog = watch();
  try {
    const response = await open("/events", {
      headers: lastId === null ? {} : { "Last-Event-ID": String(lastId) },
      signal: AbortSignal.any([stop, silence.signal]),
    });
    const parser = createParser({ onEvent: ({ data }) => onEvent(JSON.parse(data)) });
    await response.body?.pipeThrough(new TextDecoderStream()).pipeTo(
      new WritableStream({
        write(chunk) {
          clearTimeout(watchdog);
          watchdog = watch();
          parser.feed(chunk);
        },
      }),
    );
  } finally {
    clearTimeout(watchdog);
  }
}

async function follow(stop: AbortSignal): Promise<void> {
  let failures = 0;
  while (!stop.aborted) {
    // However a connection ends, the remedy is the same.
    await listen(stop, (event) => {
      failures = 0;
      apply(event);
    }).catch(() => undefined);
    if (stop.aborted) return;
    // One drop that mends at once is not worth a banner.
    if (failures > 0) offline.set(true);
    const delay = Math.min(RETRY_MS.first * 2 ** failures++, RETRY_MS.longest);
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}

/**
 * Keeps the cache current. A hidden tab lets go of its connection and resumes later, because a
 * browser allows only six to one host.
 */
export function useFeed(): void {
  const visible = useTabVisible();
  useEffect(() => {
    if (!visible) return;
    const stop = new AbortController();
    void follow(stop.signal);
    return () => stop.abort();
  }, [visible]);
}
