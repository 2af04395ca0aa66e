import { useQuery } from "@tanstack/react-query";
import { request } from "./http";
import type { Models, Page, Thread } from "./types";

async function isNewInbox(): Promise<boolean> {
  // Threads first: looking for models may have to wait for an Ollama that does not answer.
  const query = { queue: "all", limit: 1 };
  const threads = await request<Page<Thread>>("GET", "/threads", { query });
  return threads.items.length === 0 && (await request<Models>("GET", "/models")).default === null;
}

/** Whether the inbox has neither a thread nor a model. */
export function useIsNewInbox() {
  return useQuery({ queryKey: ["new inbox"], queryFn: isNewInbox, gcTime: 0, retry: false });
}
