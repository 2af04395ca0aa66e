import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useCan } from "@/people/me";
import { cache, keys } from "./cache";
import { open, request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type LedgerLine = Schemas["LedgerLine"];
export type LedgerCheck = Schemas["LedgerCheck"];
export type LedgerWebhook = Schemas["LedgerWebhook"];
export type LedgerFilter = Record<string, string | null>;

const WEBHOOK = ["ledger", "webhook"];
const WEBHOOK_LOOK_MS = 3000;
const VERIFY_MS = 600_000;

export function useLedger(threadId: string) {
  return useInfiniteQuery({
    // Under the entries' key, so that whatever makes those stale makes this stale.
    queryKey: [...keys.entries(threadId), "ledger"],
    queryFn: ({ pageParam }) =>
      request<Page<LedgerLine>>("GET", "/ledger", {
        query: { thread_id: threadId, cursor: pageParam, limit: 200 },
        exact: true,
      }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    structuralSharing: false,
  });
}

/** Newest first. No event refreshes it, so rows never move under the pointer. */
export function useLedgerPages(filter: LedgerFilter) {
  return useInfiniteQuery({
    queryKey: ["ledger", "pages", filter],
    queryFn: ({ pageParam }) =>
      request<Page<LedgerLine>>("GET", "/ledger", {
        query: { ...filter, order: "newest", cursor: pageParam },
        exact: true,
      }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  });
}

export function useLedgerLine(seq: string) {
  return useQuery({
    queryKey: ["ledger", "line", seq],
    queryFn: () => request<LedgerLine>("GET", route`/ledger/lines/${seq}`, { exact: true }),
    structuralSharing: false,
    gcTime: 0,
  });
}

export function useLedgerChoices() {
  return useQuery({
    queryKey: ["ledger", "choices"],
    queryFn: () => request<Schemas["LedgerChoices"]>("GET", "/ledger/choices"),
    gcTime: 0,
  });
}

export function usePolicyVersion(version: string, against: string | null) {
  return useQuery({
    queryKey: ["ledger", "policy", version, against],
    queryFn: () =>
      request<Schemas["PolicyVersion"]>("GET", route`/ledger/policies/${version}`, {
        query: { against },
      }),
    gcTime: 0,
  });
}

export const refreshLedger = () => cache.invalidateQueries({ queryKey: ["ledger"] });

export function verifyLedger(head: string | null) {
  return request<LedgerCheck>("GET", "/ledger/verify", { query: { head }, timeoutMs: VERIFY_MS });
}

export async function exportLedger(query: LedgerFilter): Promise<Blob> {
  const given = Object.entries(query).filter((pair): pair is [string, string] => pair[1] !== null);
  return (await open(`/ledger/export?${new URLSearchParams(given)}`, {})).blob();
}

export function useLedgerWebhook() {
  return useQuery({
    queryKey: WEBHOOK,
    queryFn: () => request<LedgerWebhook>("GET", "/ledger/webhook"),
    refetchInterval: WEBHOOK_LOOK_MS,
    enabled: useCan("audit"),
  });
}

export function setWebhook(body: Schemas["NewLedgerWebhook"]) {
  return request<LedgerWebhook>("POST", "/ledger/webhook", { body }).finally(refreshLedger);
}

export function setWebhookContent(content: boolean) {
  return request("PATCH", "/ledger/webhook", { body: { content } }).finally(refreshLedger);
}

export const testWebhook = () => request("POST", "/ledger/webhook/test").finally(refreshLedger);

export const removeWebhook = () => request("DELETE", "/ledger/webhook").finally(refreshLedger);
