import { memo } from "react";
import { Link } from "wouter";
import type { Queue, Thread } from "@/api/types";
import { StatusBadges } from "@/features/thread/StatusBadges";
import { paths } from "@/lib/paths";
import { Badge } from "@/ui/Badge";
import { Exact } from "@/ui/Exact";
import { Time } from "@/ui/Time";
import css from "./ThreadRow.module.css";

const LEFT: Record<Queue, string> = {
  action: "No longer waiting",
  unread: "Read",
  running: "No longer running",
  all: "No longer here",
};

interface Props {
  queue: Queue;
  thread: Thread;
  gone: boolean;
  open: boolean;
}

export const ThreadRow = memo(function ThreadRow({ queue, thread, gone, open }: Props) {
  const [wanted] = thread.wanted;
  const unread = thread.unread && !gone;
  return (
    <Link
      href={paths.thread(queue, thread.id)}
      className={css.row}
      aria-current={open || undefined}
      data-strong={!gone && (unread || wanted !== undefined)}
    >
      {unread && <span className={css.dot} role="img" aria-label="Unread" />}
      <span className={`${css.title} one-line`}>
        <Exact>{thread.title}</Exact>
      </span>
      <span className="soft">
        <Time at={wanted?.since ?? thread.updated_at} as="age" />
      </span>
      <span className={`${css.wide} soft one-line`}>
        <Exact>{wanted?.summary ?? thread.preview}</Exact>
      </span>
      <span className={`${css.wide} ${css.badges}`}>
        {gone ? <Badge>{LEFT[queue]}</Badge> : <StatusBadges thread={thread} />}
      </span>
    </Link>
  );
});
