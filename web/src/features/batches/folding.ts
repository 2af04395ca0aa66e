/** Batches in the Action list, where a large one stands in for its threads. */

import { useState } from "react";
import { type BatchRow, useBatches } from "@/api/batches";
import type { Thread } from "@/api/types";
import { plural } from "@/lib/format";

const FOLDS_FROM_THREADS = 5;

const threadsIn = (rows: BatchRow[]) => new Set(rows.map(({ ask }) => ask.thread_id)).size;

export const sameAction = (rows: BatchRow[]) =>
  `The same action in ${plural(threadsIn(rows), "thread")}`;

/** While `held`, the batches stay as they are, so that no row moves. */
export function useFolding(enabled: boolean, held: boolean) {
  const { data } = useBatches(enabled);
  const [kept, setKept] = useState(data);
  const [unfolded, setUnfolded] = useState<string[]>([]);
  if (kept !== data && (!held || kept === undefined)) setKept(data);

  const batches = (enabled ? (kept ?? []) : []).map((batch) => {
    const folds = threadsIn(batch.rows) >= FOLDS_FROM_THREADS;
    return { ...batch, folds, folded: folds && !unfolded.includes(batch.id) };
  });
  const within = new Set(
    batches.flatMap(({ folded, rows }) => (folded ? rows.map(({ ask }) => ask.id) : [])),
  );
  return {
    batches,
    /** A thread that also waits for something else keeps its row. */
    hides: ({ wanted }: Thread) =>
      wanted.length > 0 && wanted.every(({ ask_id }) => within.has(ask_id)),
    toggle: (id: string) =>
      setUnfolded(
        unfolded.includes(id) ? unfolded.filter((each) => each !== id) : [...unfolded, id],
      ),
    release: () => setKept(data),
  };
}
