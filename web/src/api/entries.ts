import { useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { Entry, Page, ResultEntry } from "./types";

/** Entries never change, so only those after the last known one are fetched. */
async function fetchEntries(threadId: string): Promise<Entry[]> {
  let entries = cache.getQueryData<Entry[]>(keys.entries(threadId)) ?? [];
  for (;;) {
    const page = await request<Page<Entry>>("GET", route`/threads/${threadId}/entries`, {
      query: { cursor: entries.at(-1)?.seq ?? null, limit: 200 },
      exact: true,
    });
    if (page.items.length === 0) return entries;
    entries = [...entries, ...page.items];
    if (page.next_cursor === null) return entries;
  }
}

export function useEntries(threadId: string) {
  return useQuery({
    queryKey: keys.entries(threadId),
    queryFn: () => fetchEntries(threadId),
    structuralSharing: false,
  });
}

/** A result that the list cut short. It is fetched on `refetch`. */
export function useWholeResult(threadId: string, seq: number) {
  return useQuery({
    queryKey: keys.entry(threadId, seq),
    queryFn: () => request<ResultEntry>("GET", route`/threads/${threadId}/entries/${seq}`),
    enabled: false,
  });
}
