import { useMutation, useQuery } from "@tanstack/react-query";
import { cache } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";

type Schemas = components["schemas"];
export type Retention = Schemas["Retention"];
export type RetentionChange = Schemas["RetentionChange"];
export type RetentionPreview = Schemas["RetentionPreview"];
export type Finding = Schemas["Finding"];

const KEY = ["retention"];

export function useRetention() {
  return useQuery({
    queryKey: KEY,
    queryFn: () => request<Retention>("GET", "/retention"),
    staleTime: 0,
  });
}

export function previewRetention(body: RetentionChange) {
  return request<RetentionPreview>("POST", "/retention/preview", { body });
}

export async function changeRetention(body: RetentionChange) {
  const saved = await request<Retention>("PATCH", "/retention", { body });
  await cache.cancelQueries({ queryKey: KEY });
  cache.setQueryData(KEY, saved);
}

export function useCheckup() {
  return useMutation({ mutationFn: () => request<Schemas["Checkup"]>("POST", "/checkup") });
}
