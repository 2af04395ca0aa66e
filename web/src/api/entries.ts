import { skipToken, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { Entry, Page, ResultEntry } from "./types";

/** How many of a thread's last entries it opens with. */
const LATEST = 50;
/** If those hold fewer texts than this, it opens with more: steps fold into next to nothing. */
const TEXTS = 12;
const PAGE = 200;
/** How many entries are fetched on each side of one that is looked for. */
const AROUND = 25;

/** Entries `from` to `to`, both included. */
export interface Span {
  from: number;
  to: number;
}

function fetchPage(threadId: string, after: number, limit: number, callId: string | null = null) {
  return request<Page<Entry>>("GET", route`/threads/${threadId}/entries`, {
    query: { cursor: after, limit, parent_call_id: callId },
    exact: true,
  });
}

export async function fetchSpan(threadId: string, { from, to }: Span): Promise<Entry[]> {
  return (await fetchPage(threadId, from - 1, to - from + 1)).items;
}

function texts(entries: Entry[]): Entry[] {
  return entries.filter(
    ({ kind, text, parent_call_id }) => kind !== "result" && !parent_call_id && text.trim(),
  );
}

async function fetchOpening(threadId: string, lastSeq: number): Promise<Entry[]> {
  const after = Math.max(0, lastSeq - LATEST);
  const page = await fetchPage(threadId, after, PAGE);
  // What was known of the thread is out of date, by more than a page.
  if (page.next_cursor !== null) return fetchOpening(threadId, after + PAGE);
  const latest = page.items;
  if (after === 0 || texts(latest).length >= TEXTS) return latest;
  const before = await fetchSpan(threadId, { from: Math.max(1, after - PAGE + 1), to: after });
  const entries = [...before, ...latest];
  const first = texts(entries).at(-2 * TEXTS)?.seq ?? 1;
  return entries.filter(({ seq }) => seq >= first);
}

function fetchLatest(threadId: string, lastSeq: number): Promise<Entry[]> {
  const known = cache.getQueryData<Entry[]>(keys.entries(threadId));
  return known ? fetchRest(threadId, known, null) : fetchOpening(threadId, lastSeq);
}

/** Entries never change, so only those after the last known one are fetched. */
async function fetchRest(threadId: string, known: Entry[], callId: string | null) {
  let entries = known;
  for (;;) {
    const page = await fetchPage(threadId, entries.at(-1)?.seq ?? 0, PAGE, callId);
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

/** All that the specialist of one `delegate` call has done. */
export function useSpecialistEntries(threadId: string, callId: string) {
  const queryKey = [...keys.entries(threadId), callId];
  return useQuery({
    queryKey,
    queryFn: () => fetchRest(threadId, cache.getQueryData<Entry[]>(queryKey) ?? [], callId),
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
