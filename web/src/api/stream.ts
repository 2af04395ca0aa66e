import { createParser } from "eventsource-parser";
import { open } from "./http";
import type { FeedEvent } from "./types";

const RETRY_MS = { first: 250, longest: 3000 };
/** The server pings an idle feed. This much silence means that the connection is dead. */
const SILENCE_MS = 45_000;

export type News = FeedEvent | { kind: "offline" };

/** Reads one connection to its end. */
async function listen(
  lastId: number | null,
  stop: AbortSignal,
  onEvent: (event: FeedEvent) => void,
): Promise<void> {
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

/** Holds a connection to the event feed until `stop`, resuming from `position` after each drop. */
export async function follow(
  position: () => number | null,
  stop: AbortSignal,
  tell: (news: News) => void,
): Promise<void> {
  let failures = 0;
  while (!stop.aborted) {
    // However a connection ends, the remedy is the same.
    await listen(position(), stop, (event) => {
      failures = 0;
      if (!stop.aborted) tell(event);
    }).catch(() => undefined);
    if (stop.aborted) return;
    // One drop that mends at once is not worth a banner.
    if (failures > 0) tell({ kind: "offline" });
    const delay = Math.min(RETRY_MS.first * 2 ** failures++, RETRY_MS.longest);
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}
