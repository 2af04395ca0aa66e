import { skipToken, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { Entry, Page, ResultEntry } from "./types";

/** How many of a thread's last entries it opens with. */
const LATEST = 50;
/** How many entries are fetched on each side of one that is looked for. */
const AROUND = 25;

/** Entries `from` to `to`, both included. */
export interface Span {
  from: number;
  to: number;
}

function fetchPage(threadId: string, after: number, limit: number) {
  return request<Page<Entry>>("GET", route`/threads/${threadId}/entries`, {
    query: { cursor: after, limit },
    exact: true,
  });
}

export async function fetchSpan(threadId: string, { from, to }: Span): Promise<Entry[]> {
  return (await fetchPage(threadId, from - 1, to - from + 1)).items;
}

/** Entries never change, so only those after the last known one are fetched. */
async function fetchLatest(threadId: string, lastSeq: number): Promise<Entry[]> {
  let entries = cache.getQueryData<Entry[]>(keys.entries(threadId)) ?? [];
  for (;;) {
    const after = entries.at(-1)?.seq ?? Math.max(0, lastSeq - LATEST);
    const page = await fetchPage(threadId, after, 200);
    if (page.items.length === 0) return entries;
    entries = [...entries, ...page.items];
    if (page.next_cursor === null) return entries;
  }
}

/** The end of a thread, and all that is added to it from then on. */
export function useLatestEntries(threadId: string, lastSeq: number | undefined) {
  return useQuery({
    queryKey: keys.entries(threadId),
    queryFn: lastSeq === undefined ? skipToken : () => fetchLatest(threadId, lastSeq),
    structuralSharing: false,
  });
}

export function useEntriesAround(threadId: string, seq: number | null) {
  return useQuery({
    queryKey: [...keys.entry(threadId, seq ?? 0), "around"],
    queryFn:
      seq === null
        ? skipToken
        : () => fetchSpan(threadId, { from: Math.max(1, seq - AROUND), to: seq + AROUND }),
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
