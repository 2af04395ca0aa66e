import { useState } from "react";
import type { Thread } from "@/api/types";
import { filed } from "@/features/filing/file";
import { useStore } from "@/lib/store";
import { countWaiting, hold, type Row, settle } from "./arrange";

const NONE: Thread[] = [];

/**
 * The rows to show. While `held`, none of them moves, and new ones wait for `release`, or for the
 * person to change something themselves.
 */
export function useRows(threads: Thread[] = NONE, held: boolean, openId: string | undefined) {
  const filing = useStore(filed);
  const [state, setState] = useState({
    rows: [] as Row<Thread>[],
    threads: NONE,
    held,
    openId,
    filing,
  });

  let { rows } = state;
  const own = state.filing !== filing;
  if (own || state.threads !== threads || state.held !== held || state.openId !== openId) {
    // A thread that was just started, or opened after a decision, must have its row.
    const isOpen = ({ id }: Thread) => id === openId;
    const lacksOpen = threads.some(isOpen) && !rows.some(({ item }) => isOpen(item));
    const keep = held && threads.length > 0 && !lacksOpen && !own;
    const putAway = own && openId !== undefined && filing?.putAway.includes(openId);
    rows = keep ? hold(rows, threads) : settle(rows, threads, putAway ? undefined : openId);
    setState({ rows, threads, held, openId, filing });
  }

  return {
    rows,
    waiting: countWaiting(rows, threads),
    release: () => setState({ ...state, rows: settle(rows, threads, openId) }),
  };
}
