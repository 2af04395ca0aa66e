import { useMutation, useQuery } from "@tanstack/react-query";
import { useCan } from "@/people/me";
import { cache, keys, refresh } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";

type Schemas = components["schemas"];
export type Pace = Schemas["Pace"];
export type PaceChange = Schemas["PaceChange"];

export function useSitting() {
  return useQuery({
    queryKey: keys.sitting,
    queryFn: () => request<Schemas["Sitting"]>("GET", "/sitting"),
    enabled: useCan("work"),
    // No event says that a sitting has ended.
    refetchInterval({ state }) {
      const seconds = state.data?.ends_in_seconds;
      return seconds == null ? false : (seconds + 1) * 1000;
    },
    refetchIntervalInBackground: true,
  });
}

/** The server gives it to one caller only. */
export async function takeSittingNotice(): Promise<string | null> {
  const { notice } = await request<Schemas["TakenNotice"]>("POST", "/sitting/notice");
  refresh(keys.sitting);
  return notice;
}

export function usePace() {
  return useQuery({
    queryKey: keys.pace,
    queryFn: () => request<Pace>("GET", "/pace"),
    staleTime: 0,
  });
}

export function useChangePace() {
  return useMutation({
    mutationFn: (body: PaceChange) => request<Pace>("PATCH", "/pace", { body }),
    async onSuccess(pace) {
      await cache.cancelQueries({ queryKey: keys.pace });
      cache.setQueryData(keys.pace, pace);
      refresh(keys.sitting);
    },
  });
}
