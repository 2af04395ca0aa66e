import { useQueries } from "@tanstack/react-query";
import { useState } from "react";
import { openAsksQuery } from "@/api/asks";
import type { Batch, BatchRow } from "@/api/batches";

/** The rows stay as they were shown. Others join only when the person asks to see them. */
export function useTable(first: Batch, live: Batch | undefined) {
  const [shown, setShown] = useState(first);
  const [answered, setAnswered] = useState<string[]>([]);
  const rows = shown.rows.filter(({ ask }) => !answered.includes(ask.id));
  const among = (batch: Batch | undefined, { ask }: BatchRow) =>
    batch?.rows.some((row) => row.ask.id === ask.id) ?? false;

  // A batch ends when one thread is left, and that thread's rows can still be answered.
  const unlisted = live ? [] : [...new Set(rows.map(({ ask }) => ask.thread_id))];
  const looked = useQueries({ queries: unlisted.map(openAsksQuery) });

  function isOpen(row: BatchRow): boolean {
    if (live) return among(live, row);
    const asks = looked[unlisted.indexOf(row.ask.thread_id)]?.data;
    return asks?.some(({ id }) => id === row.ask.id) ?? true;
  }

  return {
    batch: shown,
    rows,
    isOpen,
    waiting: live?.rows.filter((row) => !among(shown, row)).length ?? 0,
    showNew: () => live && setShown(live),
    remove: (ids: string[]) => setAnswered((earlier) => [...earlier, ...ids]),
  };
}
