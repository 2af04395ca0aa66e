import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import type { Thread } from "@/api/types";
import { filed } from "@/features/filing/file";
import { useStore } from "@/lib/store";
import type { Row } from "./arrange";
import type { Place } from "./place";

/** When the open thread is put away, opens the one below it, or else the one above. */
export function useMovingOn({ openId, href }: Place, rows: Row<Thread>[]): void {
  const [, navigate] = useLocation();
  const filing = useStore(filed);
  const earlier = useRef({ filing, rows });

  useEffect(() => {
    const before = earlier.current;
    earlier.current = { filing, rows };
    if (filing === before.filing || !openId || !filing?.putAway.includes(openId)) return;
    const staying = new Set(rows.map(({ item }) => item.id));
    if (staying.has(openId)) return;
    const ids = before.rows.map(({ item }) => item.id);
    const place = ids.indexOf(openId);
    const stays = (id: string) => staying.has(id);
    const next = place === -1 ? undefined : (ids.slice(place).find(stays) ?? ids.findLast(stays));
    navigate(href(next), { replace: true });
  });
}
