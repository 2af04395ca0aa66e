import { useQuery } from "@tanstack/react-query";
import { useCan } from "@/people/me";
import { cache, keys } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

export type Suggestion = components["schemas"]["Suggestion"];

const AT_MOST_EVERY_MS = 60_000;

/** Finding them scans the ledger, so events only mark them, and a timer fetches them again. */
export function outdateSuggestions(): void {
  void cache.invalidateQueries({ queryKey: keys.suggestions, refetchType: "none" });
}

export function useSuggestions(refetchOnMount: "always" | true = true) {
  return useQuery({
    queryKey: keys.suggestions,
    queryFn: async () => (await request<Page<Suggestion>>("GET", "/rules/suggestions")).items,
    refetchInterval: ({ state }) => state.isInvalidated && AT_MOST_EVERY_MS,
    refetchOnMount,
    enabled: useCan("work"),
  });
}
