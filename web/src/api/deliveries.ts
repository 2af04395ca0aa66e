import { useQuery } from "@tanstack/react-query";
import { keys } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import { refreshThread } from "./threads";
import type { Page, Thread } from "./types";

export type Delivery = components["schemas"]["Delivery"];
export type Outside = components["schemas"]["Outside"];

/** Whether each of the person's replies has reached the thread's outside agent. */
export function useDeliveries({ id, outside }: Thread) {
  return useQuery({
    // Under the thread's key, so that whatever makes the thread stale does the same for these.
    queryKey: [...keys.thread(id), "deliveries"],
    queryFn: async () =>
      (await request<Page<Delivery>>("GET", route`/threads/${id}/deliveries`)).items,
    enabled: Boolean(outside),
  });
}

export async function handOver(threadId: string, conversationId: string): Promise<void> {
  const body = { conversation_id: conversationId };
  await request("POST", route`/threads/${threadId}/hand-over`, { body });
  refreshThread(threadId);
}
