import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { open, request, route } from "./http";
import type { components } from "./schema.gen";

type Schemas = components["schemas"];
export type Stats = Schemas["Stats"];
export type Day = Schemas["Day"];
export type Numbers = Omit<Day, "date">;
export type Spread = Schemas["Spread"];
export type Adoption = Schemas["Adoption"];
export type Breakdown = Schemas["Breakdown"];
export type Feedback = Schemas["Feedback"];
export type Rating = NonNullable<Feedback["rating"]>;

export interface Range {
  from: string | null;
  to: string | null;
}

const timezone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function useStats({ from, to }: Range) {
  return useQuery({
    queryKey: ["stats", from, to],
    queryFn: () => request<Stats>("GET", "/stats", { query: { from, to, timezone: timezone() } }),
    // Nearly every event changes them, so they are fetched on each visit instead.
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
}

export async function fetchReport({ first_day, last_day, timezone }: Stats): Promise<Blob> {
  const query = new URLSearchParams({ from: first_day, to: last_day, timezone });
  return (await open(`/stats/report?${query}`, {})).blob();
}

// Under the thread's key, so that whatever makes that stale makes this stale.
const feedbackKey = (threadId: string) => [...keys.thread(threadId), "feedback"];

export function useFeedback(threadId: string) {
  return useQuery({
    queryKey: feedbackKey(threadId),
    queryFn: () => request<Feedback>("GET", route`/threads/${threadId}/feedback`),
  });
}

export function useRate(threadId: string, onError: (error: Error) => void) {
  const path = route`/threads/${threadId}/feedback`;
  return useMutation({
    // In order, so that the last key pressed is the rating that stays.
    scope: { id: path },
    mutationFn: ({ seq, rating }: { seq: number; rating: Rating | null }) =>
      rating === null
        ? request<Feedback>("DELETE", path, { query: { seq } })
        : request<Feedback>("POST", path, { body: { seq, rating } }),
    onSettled: () => cache.invalidateQueries({ queryKey: feedbackKey(threadId) }),
    onError,
  });
}
