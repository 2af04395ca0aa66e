import { useState } from "react";
import type { Thread } from "@/api/types";
import { countWaiting, hold, type Row, settle } from "./arrange";

const NONE: Thread[] = [];

/** The rows to show. While `held`, none of them moves, and new ones wait for `release`. */
export function useRows(threads: Thread[] = NONE, held: boolean, openId: string | undefined) {
  const [state, setState] = useState({ rows: [] as Row<Thread>[], threads: NONE, held, openId });

  let { rows } = state;
  if (state.threads !== threads || state.held !== held || state.openId !== openId) {
    // A thread that was just started, or opened after a decision, must have its row.
    const isOpen = ({ id }: Thread) => id === openId;
    const lacksOpen = threads.some(isOpen) && !rows.some(({ item }) => isOpen(item));
    const keep = held && threads.length > 0 && !lacksOpen;
    rows = keep ? hold(rows, threads) : settle(rows, threads, openId);
    setState({ rows, threads, held, openId });
  }

  return {
    rows,
    waiting: countWaiting(rows, threads),
    release: () => setState({ ...state, rows: settle(rows, threads, openId) }),
  };
}
