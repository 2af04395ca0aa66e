import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { type JsonObject, parseExact } from "@/lib/json";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type FileRule = Schemas["FileRule"];
export type Grant = Schemas["Grant"];
export type GrantOffer = Schemas["GrantOffer"];
export type NamedScope = Schemas["NamedScope"];
export type NewGrant = Schemas["NewGrant"];
export type Replay = Schemas["Replay"];
export type Rules = Schemas["Rules"];
export type RuleTrial = Schemas["RuleTrial"];
export type Scope = Schemas["Scope"];
export type Way = Schemas["Way"];

export const LONGEST_DAYS = 366;
export const MOST_USES = 100_000;

const TYPING_MS = 300;
// Structural sharing copies objects, which would lose exact numbers.
const PASSING = { gcTime: 0, structuralSharing: false } as const;
// No event says that policy.toml has changed, or that a grant's time is up.
const UNANNOUNCED = { staleTime: 0, refetchOnWindowFocus: "always" } as const;

export function useRules() {
  return useQuery({
    queryKey: [...keys.rules, "file"],
    queryFn: () => request<Rules>("GET", "/rules"),
    ...UNANNOUNCED,
  });
}

export function useGrants(active: boolean | null, idPrefix: string | null = null) {
  return useInfiniteQuery({
    queryKey: [...keys.rules, "grants", active, idPrefix],
    queryFn: ({ pageParam }) =>
      request<Page<Grant>>("GET", "/rules/grants", {
        query: {
          active: active?.toString() ?? null,
          id_prefix: idPrefix,
          cursor: pageParam,
          limit: 100,
        },
      }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    refetchInterval: 60_000,
    ...UNANNOUNCED,
  });
}

export function useGrantOffer(askId: string, args: JsonObject | null) {
  return useQuery({
    queryKey: ["grant-offer", askId, JSON.stringify(args)],
    queryFn: () =>
      request<GrantOffer>("POST", route`/asks/${askId}/grant-offer`, {
        body: { args },
        exact: true,
      }),
    ...PASSING,
  });
}

/** Posts `body` whenever typing pauses. `current` says that the reply is to this very body. */
function useTrying<Reply>(path: string, body: object | null) {
  const text = JSON.stringify(body);
  const [settled, settle] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => settle(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data, error, isPending, isPlaceholderData } = useQuery({
    queryKey: ["replay", path, settled],
    queryFn: () => request<Reply>("POST", path, { body: parseExact(settled), exact: true }),
    enabled: settled !== "null",
    placeholderData: keepPreviousData,
    ...PASSING,
  });
  return { data, error, current: settled === text && !isPending && !isPlaceholderData };
}

export const useReplay = (trial: RuleTrial | null) => useTrying<Replay>("/rules/replay", trial);

export const usePolicyReplay = (wanted: Schemas["PolicyText"]) =>
  useTrying<Page<Schemas["PolicyReplay"]>>("/rules/policy/replay", wanted);

function change<Reply>(path: string, body?: object, idempotencyKey?: string) {
  return request<Reply>("POST", path, { body, idempotencyKey }).finally(() =>
    Promise.all(
      [keys.rules, keys.suggestions].map((queryKey) => cache.invalidateQueries({ queryKey })),
    ),
  );
}

export const savePolicy = (body: Schemas["PolicyText"]) => change("/rules/policy", body);
export const addGrant = (body: NewGrant, key: string) => change("/rules/grants", body, key);
export const revokeGrant = (id: string) => change(route`/rules/grants/${id}/revoke`);
export const dismissSuggestion = (id: string) => change(route`/rules/suggestions/${id}/dismiss`);
export const acceptSuggestion = (id: string, body: Schemas["Acceptance"]) =>
  change(route`/rules/suggestions/${id}/accept`, body);
