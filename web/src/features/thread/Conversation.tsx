import { useMemo } from "react";
import type { Ask, Entry, Thread } from "@/api/types";
import { AskCard } from "@/features/asks/AskCard";
import { Reply } from "@/features/compose/Reply";
import css from "./Conversation.module.css";
import { Progress } from "./Progress";
import { PendingMessage, Said } from "./Said";
import { Setback } from "./Setback";
import { Steps } from "./Steps";
import { isWorking } from "./status";
import { toBlocks } from "./timeline";
import { useMarkRead } from "./useMarkRead";
import { useReadingPosition } from "./useReadingPosition";

interface Props {
  thread: Thread;
  entries: Entry[];
  asks: Ask[];
}

export function Conversation({ thread, entries, asks }: Props) {
  const lastSeq = entries.at(-1)?.seq ?? 0;
  const working = isWorking(thread);
  useMarkRead(thread, lastSeq);
  const { scroller, onScroll, follow } = useReadingPosition(working, lastSeq, asks[0]?.id);

  const failed = thread.status === "failed";
  const blocks = useMemo(() => {
    // The note of the failure at hand is shown by Setback, beside the means to retry.
    const last = entries.at(-1);
    const repeated = failed && last?.kind === "note" && last.tone === "failure";
    const asked = new Set(asks.map((ask) => ask.call_id));
    return toBlocks(repeated ? entries.slice(0, -1) : entries, asked);
  }, [entries, asks, failed]);

  return (
    <>
      <section
        ref={scroller}
        className={css.scroller}
        aria-label="Thread"
        data-scroller
        onScroll={onScroll}
      >
        <div className={css.column}>
          {blocks.map((block) =>
            block.kind === "steps" ? (
              <Steps key={block.key} threadId={thread.id} steps={block.steps} />
            ) : (
              <Said key={block.key} entry={block.entry} />
            ),
          )}
          {asks.map((ask) => (
            <AskCard key={ask.id} ask={ask} thread={thread} alone={asks.length === 1} />
          ))}
          {working && !thread.retry_at && <Progress thread={thread} lastSeq={lastSeq} />}
          {thread.pending.map((message, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: they have no id, and hold no state
            <PendingMessage key={place} text={message.text} />
          ))}
          <Setback thread={thread} />
        </div>
      </section>
      <Reply thread={thread} onSent={follow} />
    </>
  );
}
