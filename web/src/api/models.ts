import { useMutation, useQuery } from "@tanstack/react-query";
import { cache, keys, refresh } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import type { Models, ProviderChange } from "./types";

export type Pull = components["schemas"]["Pull"];
export type Trial = components["schemas"]["Trial"];

export function useModels({ watch = false } = {}) {
  return useQuery({
    queryKey: keys.models,
    queryFn: () => request<Models>("GET", "/models"),
    // No event tells of an Ollama that was started in another window.
    refetchOnWindowFocus: "always",
    refetchInterval: watch && 2000,
  });
}

const adopt = (models: Models) => void cache.setQueryData(keys.models, models);

export function useChooseModel() {
  return useMutation({
    mutationFn: (model: string | null) =>
      request<Models>("PATCH", "/models", { body: { default: model } }),
    onSuccess: adopt,
  });
}

export function useChangeProvider(name: string) {
  return useMutation({
    mutationFn: (body: ProviderChange) =>
      request<Models>("PATCH", route`/providers/${name}`, { body }),
    onSuccess: adopt,
    // The request holds a key, which must not linger in the cache.
    gcTime: 0,
  });
}

// Longer than the server itself waits, so that it is the one to say what went wrong.
const TRIAL_MS = 150_000;

/** Sends the model one small request. Null stands for the default model. */
export function useTrial() {
  return useMutation({
    mutationFn: (model: string | null) =>
      request<Trial>("POST", "/models/trial", { body: { model }, timeoutMs: TRIAL_MS }),
  });
}

export function usePullModel() {
  return useMutation({
    mutationFn: (model: string) =>
      request<Models>("POST", "/providers/ollama/pull", { body: { model } }),
    onSuccess(models) {
      adopt(models);
      // The feed may have told of a later stage before this reply came.
      refresh(keys.models);
    },
  });
}
