import { useMemo, useState } from "react";
import { useEntriesAround } from "@/api/entries";
import type { Entry } from "@/api/types";

export interface History {
  /** In order, with gaps where a long thread is not loaded. */
  entries: Entry[];
  add(entries: Entry[]): void;
}

/** A thread's latest entries, those around the one that is `sought`, and any that are added. */
export function useHistory(threadId: string, latest: Entry[], sought: number | null) {
  const [added, setAdded] = useState<Entry[]>([]);
  const first = latest[0]?.seq ?? 1;
  // Even for one of the latest: it may be a result, which is shown with a call from before them.
  const around = useEntriesAround(threadId, sought && first > 1 ? sought : null);
  const entries = useMemo(() => {
    const all = [...added, ...(around.data ?? []), ...latest];
    const bySeq = new Map(all.map((entry) => [entry.seq, entry]));
    return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
  }, [added, around.data, latest]);

  const history: History = { entries, add: (more) => setAdded((some) => [...some, ...more]) };
  return { history, seeking: around.isLoading, error: around.error };
}
