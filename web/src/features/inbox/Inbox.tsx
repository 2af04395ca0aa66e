import type { Queue } from "@/api/types";
import { ThreadPane } from "@/features/thread/ThreadPane";
import { ErrorBoundary } from "@/ui/ErrorBoundary";
import css from "./Inbox.module.css";
import { NoThread } from "./NoThread";
import { QueuePane } from "./QueuePane";

export function Inbox({ queue, threadId }: { queue: Queue; threadId: string | undefined }) {
  return (
    <main className={css.inbox} data-reading={threadId !== undefined}>
      <div className={css.list}>
        <QueuePane key={queue} queue={queue} openId={threadId} />
      </div>
      <div className={css.thread}>
        <ErrorBoundary key={threadId}>
          {threadId ? <ThreadPane queue={queue} threadId={threadId} /> : <NoThread queue={queue} />}
        </ErrorBoundary>
      </div>
    </main>
  );
}
