import { useMutation, useQuery } from "@tanstack/react-query";
import { useCan } from "@/people/me";
import type { AnswerTo } from "./asks";
import { keys } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

export type Batch = components["schemas"]["Batch"];
export type BatchRow = components["schemas"]["BatchRow"];
export type BatchOutcome = components["schemas"]["BatchOutcome"];

export function useBatches(enabled = true) {
  return useQuery({
    queryKey: keys.batches,
    queryFn: async () => (await request<Page<Batch>>("GET", "/batches", { exact: true })).items,
    structuralSharing: false,
    // A table must not open on rows from an earlier visit.
    gcTime: 0,
    enabled: useCan("work") && enabled,
  });
}

export function useAnswerBatch() {
  return useMutation({
    mutationFn: (answers: AnswerTo[]) =>
      request<BatchOutcome>("POST", "/batches/answer", { body: { answers } }),
  });
}
