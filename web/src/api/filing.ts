import { cache, keys, refresh } from "./cache";
import { hasStatus, open, request, route } from "./http";
import type { components } from "./schema.gen";
import { forgetThread, refreshThread } from "./threads";

export type ChangeOf = components["schemas"]["ChangeOf"];
type ChangedThreads = components["schemas"]["ChangedThreads"];

/** The most that the server changes in one request. */
export const BULK_THREADS = 1000;

/** Resolves, once the lists show the outcome, to the changes that put everything back. */
export async function changeThreads(changes: ChangeOf[]): Promise<ChangeOf[]> {
  const undo: ChangeOf[] = [];
  for (let start = 0; start < changes.length; start += BULK_THREADS) {
    const reply = await request<ChangedThreads>("POST", "/threads/changes", {
      body: { changes: changes.slice(start, start + BULK_THREADS) },
    });
    undo.push(...(reply.undo as ChangeOf[]));
    for (const thread of reply.items) {
      cache.setQueryData(keys.thread(thread.id), (shown) => shown && thread);
      refreshThread(thread.id);
    }
  }
  refresh(keys.searches);
  await cache.invalidateQueries({ queryKey: keys.queues });
  return undo;
}

export async function eraseThreads(ids: string[]): Promise<void> {
  for (const id of ids) {
    await request("DELETE", route`/threads/${id}`).catch((error) => {
      if (!hasStatus(error, 404)) throw error;
    });
    forgetThread(id);
  }
  await cache.invalidateQueries({ queryKey: keys.queues });
}

export async function fetchExport(id: string, format: "markdown" | "json"): Promise<Blob> {
  return (await open(route`/threads/${id}/export?format=${format}`, {})).blob();
}
