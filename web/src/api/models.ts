import { useMutation, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { Models, ProviderChange } from "./types";

export function useModels() {
  return useQuery({
    queryKey: keys.models,
    queryFn: () => request<Models>("GET", "/models"),
    // No event tells of an Ollama that was started in another window.
    refetchOnWindowFocus: "always",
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
