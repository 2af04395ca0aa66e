import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { keys } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

export type Hit = components["schemas"]["Hit"];

export const QUERY_CHARS = 500;

/** `query` holds the parameters of `GET /api/search`. */
export function useHits(query: { q: string } & Record<string, string | null>) {
  return useInfiniteQuery({
    queryKey: [...keys.searches, query],
    queryFn: ({ pageParam }) =>
      request<Page<Hit>>("GET", "/search", { query: { ...query, cursor: pageParam, limit: 40 } }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    enabled: query.q !== "",
    placeholderData: keepPreviousData,
    // Results hold still while they are read. Asking again searches again.
    gcTime: 0,
  });
}
