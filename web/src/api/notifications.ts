import { useMutation, useQuery } from "@tanstack/react-query";
import * as storage from "@/lib/storage";
import { cache } from "./cache";
import { hasStatus, request, route } from "./http";
import type { components } from "./schema.gen";

type Schemas = components["schemas"];
export type Channel = Schemas["Channel"];
export type NewChannel = Schemas["NewChannel"];
export type Notice = Schemas["Notification"];
export type NotificationSetup = Schemas["NotificationSetup"];

const SETUP = ["notifications"];
const WAIT_SECONDS = 25;
const TEST_MS = 90_000;

const refetch = () => cache.invalidateQueries({ queryKey: SETUP });

export const getNotifications = () => request<NotificationSetup>("GET", "/notifications");

// A channel's health changes with no event, so it is polled for as long as it is shown.
export function useNotifications() {
  return useQuery({
    queryKey: SETUP,
    queryFn: getNotifications,
    staleTime: 0,
    gcTime: 0,
    refetchInterval: 3000,
  });
}

export function useChangeNotifications() {
  return useMutation({
    mutationFn: (body: Schemas["NotificationChange"]) =>
      request<NotificationSetup>("PATCH", "/notifications", { body }),
    onSuccess: refetch,
  });
}

export function addChannel(body: NewChannel): Promise<Channel> {
  return request<Channel>("POST", "/notifications/channels", { body }).finally(refetch);
}

export function removeChannel(id: string): Promise<void> {
  return request<void>("DELETE", route`/notifications/channels/${id}`).finally(refetch);
}

export const ownChannelId = () => storage.read("channel");
export const setOwnChannelId = (id: string | null) => storage.write("channel", id);

export async function removeOwnChannel(): Promise<void> {
  const id = ownChannelId();
  if (!id) return;
  await removeChannel(id).catch((error) => {
    if (!hasStatus(error, 404)) throw error;
  });
  setOwnChannelId(null);
}

export function tryChannel(id: string): Promise<Channel> {
  const path = route`/notifications/channels/${id}/test`;
  return request<Channel>("POST", path, { timeoutMs: TEST_MS }).finally(refetch);
}

export async function pushKey(): Promise<string> {
  return (await request<Schemas["PushKey"]>("POST", "/notifications/push-key")).key;
}

export async function waitUntilDue(id: string): Promise<boolean> {
  const path = route`/notifications/channels/${id}/due`;
  return (await request<Schemas["Due"]>("GET", path, { query: { wait: WAIT_SECONDS } })).due;
}

export async function collect(id: string, onScreen: string[]): Promise<Notice | null> {
  const path = route`/notifications/channels/${id}/collect`;
  const body = { on_screen: onScreen };
  return (await request<Schemas["Collected"]>("POST", path, { body })).notification;
}
