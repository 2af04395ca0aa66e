import { useInfiniteQuery } from "@tanstack/react-query";
import { keys } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

export type LedgerLine = components["schemas"]["LedgerLine"];

export function useLedger(threadId: string) {
  return useInfiniteQuery({
    // Under the entries' key, so that whatever makes those stale makes this stale.
    queryKey: [...keys.entries(threadId), "ledger"],
    queryFn: ({ pageParam }) =>
      request<Page<LedgerLine>>("GET", "/ledger", {
        query: { thread_id: threadId, cursor: pageParam, limit: 200 },
        exact: true,
      }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    structuralSharing: false,
  });
}
