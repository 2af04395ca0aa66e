import { useMutation, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type WebSetup = Schemas["WebSetup"];
export type WebChange = Schemas["WebChange"];

const WEB = [...keys.catalog, "web"];
// A provider's search is a whole request to a model.
const SEARCH_MS = 130_000;

// It follows from a file that can be edited by hand, so it is read anew at each visit.
export function useWeb() {
  return useQuery({ queryKey: WEB, queryFn: () => request<WebSetup>("GET", "/web"), staleTime: 0 });
}

export function useChangeWeb() {
  return useMutation({
    mutationFn: (body: WebChange) => request<WebSetup>("PATCH", "/web", { body }),
    onSuccess: (setup) => void cache.setQueryData(WEB, setup),
  });
}

export function useTrySearch() {
  return useMutation({
    mutationFn: (query: string) =>
      request<Page<Schemas["Found"]>>("POST", "/web/trial", {
        body: { query },
        timeoutMs: SEARCH_MS,
      }),
  });
}
