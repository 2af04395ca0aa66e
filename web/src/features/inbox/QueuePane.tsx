import { ArrowUp, SquarePen } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { useCounts, useQueue } from "@/api/threads";
import type { Queue } from "@/api/types";
import { openNewTask } from "@/features/compose/NewTask";
import { useMediaQuery } from "@/lib/browser";
import { useShortcut } from "@/lib/keys";
import { paths } from "@/lib/paths";
import { Button, IconButton, LinkButton } from "@/ui/Button";
import { NotLoaded, Placeholder } from "@/ui/Placeholder";
import { Nudges } from "./Nudges";
import css from "./QueuePane.module.css";
import { QUEUES } from "./queues";
import { ThreadList } from "./ThreadList";
import { useRows } from "./useRows";

export function QueuePane({ queue, openId }: { queue: Queue; openId: string | undefined }) {
  const [, navigate] = useLocation();
  const query = useQueue(queue);
  const scroller = useRef<HTMLDivElement>(null);

  const [pointedAt, setPointedAt] = useState(false);
  const [scrolled, setScrolled] = useState(false);
  // A finger gives no warning of where it will land.
  const touched = useMediaQuery("(pointer: coarse)") && !openId;
  // Rows cached from an earlier visit are not worth holding: the current ones are on their way.
  const [arriving, setArriving] = useState(true);
  const held = !arriving && (pointedAt || scrolled || touched);
  const { rows, waiting, release } = useRows(query.data, held, openId);
  useEffect(() => {
    if (!query.isFetching) setArriving(false);
  }, [query.isFetching]);

  function step(by: number) {
    const place = rows.findIndex(({ item }) => item.id === openId);
    const next = rows[place === -1 ? 0 : place + by];
    if (next) navigate(paths.thread(queue, next.item.id), { replace: openId !== undefined });
  }
  useShortcut("j", () => step(1));
  useShortcut("k", () => step(-1));

  function showNew() {
    release();
    scroller.current?.scrollTo({ top: 0 });
  }

  function loadMore() {
    if (query.hasNextPage && !query.isFetching && !query.isError) void query.fetchNextPage();
  }

  return (
    <section
      className={css.pane}
      aria-label={QUEUES[queue].name}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <header className={css.header}>
        <div className={css.heading}>
          <h2>{QUEUES[queue].name}</h2>
          <p className="soft one-line">{QUEUES[queue].holds}</p>
        </div>
        <span role="status">
          {waiting > 0 && (
            <Button onClick={showNew}>
              <ArrowUp size={14} />
              {waiting} new
            </Button>
          )}
        </span>
        <span className={css.compose}>
          <IconButton icon={SquarePen} label="New task" look="primary" onClick={openNewTask} />
        </span>
      </header>
      <div
        ref={scroller}
        className={css.scroller}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop > 0)}
      >
        {!query.data && <NotLoaded what="the threads" query={query} />}
        {query.data && rows.length === 0 && <EmptyQueue queue={queue} />}
        {rows.length > 0 && (
          <ThreadList queue={queue} rows={rows} openId={openId} onNearEnd={loadMore} />
        )}
      </div>
      <Nudges />
    </section>
  );
}

function EmptyQueue({ queue }: { queue: Queue }) {
  const { icon, empty, next } = QUEUES[queue];
  const unread = useCounts().data?.unread ?? 0;
  const onward = queue !== "unread" && unread > 0 && (
    <LinkButton href={paths.queue("unread")}>{`See ${unread} unread`}</LinkButton>
  );
  return (
    <Placeholder icon={icon} title={empty} action={onward}>
      {next}
    </Placeholder>
  );
}
