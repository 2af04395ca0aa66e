import { useMutation, useQuery } from "@tanstack/react-query";
import { cache } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type Preferences = Schemas["Preferences"];
export type Destination = Schemas["Destination"];

const PREFERENCES = ["preferences"];

// Both follow from files that can be edited by hand, so they are read anew at each visit.
export function usePreferences() {
  return useQuery({
    queryKey: PREFERENCES,
    queryFn: () => request<Preferences>("GET", "/preferences"),
    staleTime: 0,
  });
}

export function useOutbound() {
  return useQuery({
    queryKey: ["outbound"],
    queryFn: () => request<Page<Destination>>("GET", "/outbound"),
    staleTime: 0,
    gcTime: 0,
  });
}

export function useChangePreferences() {
  return useMutation({
    mutationFn: (body: Schemas["PreferencesChange"]) =>
      request<Preferences>("PATCH", "/preferences", { body }),
    async onSuccess(preferences) {
      // A read that began before the change would put the old values back.
      await cache.cancelQueries({ queryKey: PREFERENCES });
      cache.setQueryData(PREFERENCES, preferences);
    },
  });
}
