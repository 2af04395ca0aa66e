import { useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { hasStatus, request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type ListedMemory = Schemas["ListedMemory"];
export type Memory = Schemas["Memory"];

// The files can be edited by hand, which sends no event, so they are read anew at each visit.
export function useMemories() {
  return useQuery({
    queryKey: keys.memories,
    queryFn: async () => (await request<Page<ListedMemory>>("GET", "/memories")).items,
    staleTime: 0,
  });
}

/** Null once it has been deleted. */
export function useMemory(name: string) {
  return useQuery({
    queryKey: [...keys.memories, name],
    queryFn: () =>
      request<Memory>("GET", route`/memories/${name}`).catch((error) => {
        if (hasStatus(error, 404)) return null;
        throw error;
      }),
    staleTime: 0,
    gcTime: 0,
  });
}

const refetch = () => cache.invalidateQueries({ queryKey: keys.memories });

/** Without a version, it adds a new memory. */
export function saveMemory(name: string, text: string, version: string | null): Promise<Memory> {
  const saved = version
    ? request<Memory>("PATCH", route`/memories/${name}`, { body: { text, version } })
    : request<Memory>("POST", "/memories", { body: { name, text } });
  return saved.finally(refetch);
}

export function deleteMemory(name: string, version: string | null): Promise<unknown> {
  return request("DELETE", route`/memories/${name}`, { query: { version } });
}
