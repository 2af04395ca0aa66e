import { useMutation, useQuery } from "@tanstack/react-query";
import { discardDrafts, draftNames } from "@/lib/drafts";
import { useCan } from "@/people/me";
import { cache, keys, refresh } from "./cache";
import { request, route } from "./http";
import { journal } from "./journal";
import type { Counts, NewThread, Page, Queue, Thread, ThreadChange } from "./types";

export function refreshThread(id: string): void {
  journal.note(id);
  refresh(keys.thread(id), keys.entries(id), keys.asks(id), keys.batches);
  // An automation's history shows how its threads are doing.
  refresh(keys.queues, keys.counts, keys.projects, keys.automations);
}

export function forgetThread(id: string): void {
  discardDrafts(draftNames.thread(id));
  journal.note(id);
  refresh(keys.thread(id), keys.queues, keys.counts, keys.projects, keys.searches);
  refresh(keys.automations, keys.batches);
}

export function useCounts() {
  return useQuery({
    queryKey: keys.counts,
    queryFn: () => request<Counts>("GET", "/counts"),
    enabled: useCan("read"),
    // A hidden tab leaves the event feed, but its title still shows what waits.
    refetchInterval: 30_000,
    refetchIntervalInBackground: true,
  });
}

export function fetchQueue(queue: Queue, cursor: string | null = null) {
  return request<Page<Thread>>("GET", "/threads", { query: { queue, cursor, limit: 50 } });
}

export function useThread(id: string) {
  return useQuery({
    queryKey: keys.thread(id),
    queryFn: () => request<Thread>("GET", route`/threads/${id}`),
  });
}

function adopt(thread: Thread): void {
  cache.setQueryData(keys.thread(thread.id), thread);
  refreshThread(thread.id);
}

export function useStartThread() {
  return useMutation({
    mutationFn: ({ key, ...body }: NewThread & { key: string }) =>
      request<Thread>("POST", "/threads", { body, idempotencyKey: key }),
    onSuccess: adopt,
  });
}

export function useForkThread(id: string) {
  return useMutation({
    mutationFn: (afterSeq?: number) =>
      request<Thread>("POST", route`/threads/${id}/fork`, { body: { after_seq: afterSeq } }),
    onSuccess: adopt,
  });
}

/** The reply is not cached: a later state may already have arrived through the feed. */
function useThreadAction<Input = void>(id: string, send: (input: Input) => Promise<unknown>) {
  return useMutation({
    mutationFn: send,
    onSettled: () => refreshThread(id),
  });
}

export function useChangeThread(id: string) {
  return useThreadAction(id, (body: ThreadChange) =>
    request("PATCH", route`/threads/${id}`, { body }),
  );
}

export function useStopThread(id: string) {
  return useThreadAction(id, () => request("POST", route`/threads/${id}/cancel`));
}

/** Takes the minutes for which to run without approvals, or null to ask again. */
export function useUnattended(id: string) {
  const path = route`/threads/${id}/unattended`;
  return useThreadAction(id, (minutes: number | null) =>
    minutes ? request("POST", path, { body: { minutes } }) : request("DELETE", path),
  );
}

export function useRetryThread(id: string) {
  return useThreadAction(id, (model: string | null) =>
    request("POST", route`/threads/${id}/retry`, { body: model ? { model } : {} }),
  );
}
