import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useEffectEvent, useState } from "react";
import type { Queue, Thread } from "@/api/types";
import type { Row } from "./arrange";
import css from "./ThreadList.module.css";
import { ThreadRow } from "./ThreadRow";

/** All rows are equally high, so that a change in one moves no other. */
const ROW_REM = 5.5;
const LOAD_AHEAD_ROWS = 10;

interface Props {
  queue: Queue;
  rows: Row<Thread>[];
  openId: string | undefined;
  onNearEnd(): void;
}

/** Renders the rows in sight. Its parent element is what scrolls. */
export function ThreadList({ queue, rows, openId, onNearEnd }: Props) {
  const [list, setList] = useState<HTMLElement | null>(null);
  const [rowHeight] = useState(
    () => ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
  );
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => list?.parentElement ?? null,
    estimateSize: () => rowHeight,
    overscan: 6,
    useFlushSync: false,
  });
  const inSight = virtualizer.getVirtualItems();

  const nearEnd = (inSight.at(-1)?.index ?? 0) >= rows.length - LOAD_AHEAD_ROWS;
  useEffect(() => {
    if (nearEnd) onNearEnd();
  }, [nearEnd, onNearEnd]);

  const reveal = useEffectEvent((id: string) => {
    const place = rows.findIndex(({ item }) => item.id === id);
    if (place !== -1) virtualizer.scrollToIndex(place);
  });
  useEffect(() => {
    if (list && openId) reveal(openId);
  }, [list, openId]);

  return (
    <ul ref={setList} className={css.list} style={{ height: virtualizer.getTotalSize() }}>
      {inSight.map(({ index, start, size }) => {
        const row = rows[index];
        return (
          row && (
            <li
              key={row.item.id}
              style={{ top: start, height: size }}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
            >
              <ThreadRow
                queue={queue}
                thread={row.item}
                gone={row.gone}
                open={row.item.id === openId}
              />
            </li>
          )
        );
      })}
    </ul>
  );
}
