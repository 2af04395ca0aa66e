import { useCallback, useEffect, useMemo, useRef } from "react";
import type { Thread } from "@/api/types";
import { clearSelection, selection } from "@/features/filing/selection";
import { useStore } from "@/lib/store";
import type { Row } from "./arrange";

/** The ticked threads among these rows. One that loses its row loses its tick. */
export function useSelection(rows: Row<Thread>[]) {
  const ids = useStore(selection);
  const anchor = useRef<string | null>(null);
  const threads = useMemo(
    () => (ids.size === 0 ? [] : rows.map(({ item }) => item).filter(({ id }) => ids.has(id))),
    [rows, ids],
  );
  useEffect(() => {
    if (threads.length < ids.size) selection.set(new Set(threads.map(({ id }) => id)));
  }, [threads, ids]);
  useEffect(() => clearSelection, []);

  /** With `range`, every row back to the one toggled last goes the same way. */
  const toggle = useCallback(
    (id: string, range: boolean) => {
      const find = (wanted: string | null) => rows.findIndex(({ item }) => item.id === wanted);
      const to = find(id);
      const from = range && find(anchor.current) !== -1 ? find(anchor.current) : to;
      const next = new Set(selection.get());
      const change = next.has(id) ? "delete" : "add";
      for (const { item } of rows.slice(Math.min(from, to), Math.max(from, to) + 1))
        next[change](item.id);
      anchor.current = id;
      selection.set(next);
    },
    [rows],
  );

  return { ids, threads, toggle };
}
