import { useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useEffect, useEffectEvent, useMemo, useState } from "react";
import { isStopped, type Scope } from "@/api/listings";
import { useProjects } from "@/api/projects";
import type { Thread } from "@/api/types";
import { useMe, useNameOf } from "@/people";
import type { Row } from "./arrange";
import type { Place } from "./place";
import { QUEUES } from "./queues";
import css from "./ThreadList.module.css";
import { ThreadRow } from "./ThreadRow";

/** All rows are equally high, so that a change in one moves no other. */
const ROW_REM = 5.5;
const HEADING_REM = 2;
const LOAD_AHEAD_ROWS = 40;

interface Props {
  place: Place;
  scope: Scope;
  rows: Row<Thread>[];
  selected: ReadonlySet<string>;
  onToggle(id: string, range: boolean): void;
  onNearEnd(): void;
}

/** Action's two headings, by the index of the row beneath each. */
function headingsOf(rows: Row<Thread>[]): Map<number, string> {
  const stopped = rows.findLastIndex(({ item }) => isStopped(item)) + 1;
  return new Map([[0, "Stopped on you"]]).set(stopped, "When you have time");
}

/** Renders the rows in sight. Its parent element is what scrolls. */
export function ThreadList({ place, scope, rows, selected, onToggle, onNearEnd }: Props) {
  const { openId } = place;
  const projects = useProjects().data;
  const me = useMe();
  const nameOf = useNameOf();
  const [list, setList] = useState<HTMLElement | null>(null);
  const [rem] = useState(() =>
    Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
  );
  const headings = useMemo(
    () => (scope.queue === "action" ? headingsOf(rows) : null),
    [scope.queue, rows],
  );
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => list?.parentElement ?? null,
    estimateSize: (index) => rem * (ROW_REM + (headings?.has(index) ? HEADING_REM : 0)),
    // Sizes are worked out anew whenever this function changes.
    getItemKey: useCallback((index: number) => headings?.get(index) ?? index, [headings]),
    overscan: 6,
    useFlushSync: false,
  });
  const inSight = virtualizer.getVirtualItems();

  const nearEnd =
    inSight.length > 0 &&
    (inSight.at(-1)?.index ?? 0) >= rows.length - Math.min(LOAD_AHEAD_ROWS, rows.length / 4);
  useEffect(() => {
    if (nearEnd) onNearEnd();
  }, [nearEnd, onNearEnd]);

  const reveal = useEffectEvent((id: string) => {
    const index = rows.findIndex(({ item }) => item.id === id);
    if (index !== -1) virtualizer.scrollToIndex(index);
  });
  useEffect(() => {
    if (list && openId) reveal(openId);
  }, [list, openId]);

  return (
    <ul ref={setList} className={css.list} style={{ height: virtualizer.getTotalSize() }}>
      {inSight.map(({ index, start, size }) => {
        const row = rows[index];
        if (!row) return null;
        const { id, project_id, owner_id } = row.item;
        const project = projects?.find((each) => each.id === project_id);
        const whose = [
          owner_id !== me.id && nameOf(owner_id),
          !scope.projectId && !project?.is_default && project?.name,
        ];
        return (
          <li
            key={id}
            style={{ top: start, height: size }}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
          >
            {headings?.has(index) && (
              <h3 className={css.heading} style={{ height: rem * HEADING_REM }}>
                {headings.get(index)}
              </h3>
            )}
            <ThreadRow
              thread={row.item}
              href={place.href(id)}
              project={whose.filter(Boolean).join(" · ") || undefined}
              left={row.gone ? QUEUES[scope.queue].left : null}
              open={id === openId}
              selected={selected.has(id)}
              onToggle={onToggle}
            />
          </li>
        );
      })}
    </ul>
  );
}
