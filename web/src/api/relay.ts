/**
 * One event stream for all tabs, because a browser allows only six connections to a host. The tab
 * that holds the lock reads the stream, and repeats it to the others.
 */

import { follow, type News } from "./stream";

type Message = News | { kind: "joined" };

const NAME = "laterbox.feed";
/** Plain HTTP beyond loopback has no locks. There, each visible tab reads a stream of its own. */
const channel = "locks" in navigator ? new BroadcastChannel(NAME) : null;
/** Set while this tab leads. */
let connection: AbortController | null = null;

const post = (message: Message) => channel?.postMessage(message);

/** Hears what the leading tab repeats. Returns a function that ends this. */
export function joinRelay(hear: (news: News) => void): () => void {
  function onMessage({ data }: MessageEvent<Message>) {
    // A new connection opens with what a newcomer lacks: the position, and all live text so far.
    if (data.kind === "joined") connection?.abort();
    else if (!connection) hear(data);
  }
  channel?.addEventListener("message", onMessage);
  post({ kind: "joined" });
  return () => channel?.removeEventListener("message", onMessage);
}

/** Reads the stream whenever no other tab does. Returns a function that withdraws the offer. */
export function offerToLead(position: () => number | null, hear: (news: News) => void): () => void {
  const offer = new AbortController();
  const { signal } = offer;

  async function lead() {
    let own: AbortController | null = null;
    while (!signal.aborted) {
      own = new AbortController();
      connection = own;
      await follow(position, AbortSignal.any([signal, own.signal]), (news) => {
        hear(news);
        post(news);
      });
    }
    if (connection === own) connection = null;
  }

  if (channel) {
    // A browser that blocks storage refuses locks too.
    navigator.locks.request(NAME, { signal }, lead).catch(() => lead());
  } else {
    void lead();
  }
  return () => offer.abort();
}
