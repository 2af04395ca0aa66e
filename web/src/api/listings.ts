/** As much of a queue as has been scrolled to, kept current. */

import { useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request } from "./http";
import { journal } from "./journal";
import type { Page, Queue, Thread } from "./types";

export interface Scope {
  queue: Queue;
  projectId: string | null;
}

export interface Listing {
  threads: Thread[];
  cursor: string | null;
  /** The thread after which the cursor goes on, as it was then. */
  last: Thread | undefined;
  /** The journal's position before these were fetched. */
  position: number;
}

const FIRST_PAGE = 50;
const PAGE = 200;
/** How many threads each list should hold after its next fetch. */
const wanted = new Map<string, number>();

export const isStopped = (thread: Thread) =>
  thread.wanted.some(({ stops, yours }) => stops && yours);

function fetchPage({ queue, projectId }: Scope, more: Record<string, string | number | null>) {
  return request<Page<Thread>>("GET", "/threads", {
    query: { queue, project_id: projectId, ...more },
  });
}

/** The server's order. Negative if `a` comes first. */
function compare(queue: Queue, a: Thread, b: Thread): number {
  return (
    (queue === "action" ? Number(isStopped(b)) - Number(isStopped(a)) : 0) ||
    Number(b.pinned) - Number(a.pinned) ||
    Date.parse(b.updated_at) - Date.parse(a.updated_at) ||
    (a.id < b.id ? 1 : -1)
  );
}

/** Asks about each changed thread, and puts those that are in the queue in their places. */
async function patch(scope: Scope, known: Listing, changed: Set<string>): Promise<Thread[]> {
  const pages = await Promise.all([...changed].map((id) => fetchPage(scope, { id_prefix: id })));
  const threads = known.threads.filter(({ id }) => !changed.has(id));
  const last = known.cursor === null ? undefined : known.last;
  for (const thread of pages.flatMap(({ items }) => items)) {
    const follows = (other: Thread) => compare(scope.queue, thread, other) < 0;
    // What belongs after the last known row comes with a later page.
    if (last && !follows(last)) continue;
    const place = threads.findIndex(follows);
    threads.splice(place === -1 ? threads.length : place, 0, thread);
  }
  return threads;
}

/** Brings what is known up to date, and fetches on until it holds `atLeast` threads. */
export async function load(
  scope: Scope,
  known: Listing | undefined,
  atLeast: number,
): Promise<Listing> {
  const position = journal.position();
  const changed = known && journal.since(known.position);
  // Whichever takes fewer requests: one for each change, or one for each page.
  const patches = known && changed && changed.size < Math.ceil(known.threads.length / PAGE);
  const count = Math.max(atLeast, FIRST_PAGE, patches ? 0 : (known?.threads.length ?? 0));

  let threads = patches ? await patch(scope, known, changed) : [];
  let cursor = patches ? known.cursor : undefined;
  let last = known?.last;
  while (cursor !== null && threads.length < count) {
    const limit = Math.min(PAGE, count - threads.length);
    const page = await fetchPage(scope, { cursor: cursor ?? null, limit });
    const fresh = new Set(page.items.map(({ id }) => id));
    threads = threads.filter(({ id }) => !fresh.has(id)).concat(page.items);
    cursor = page.next_cursor;
    last = page.items.at(-1);
  }
  return { threads, cursor: cursor ?? null, last, position };
}

export function useListing(scope: Scope) {
  const queryKey = keys.queue(scope.queue, scope.projectId);
  const query = useQuery({
    queryKey,
    queryFn() {
      const atLeast = wanted.get(String(queryKey)) ?? 0;
      wanted.delete(String(queryKey));
      return load(scope, cache.getQueryData<Listing>(queryKey), atLeast);
    },
    structuralSharing: false,
  });
  const { data, error, isFetching, refetch } = query;

  /** Fetches on until the list holds this many threads, or all that there are. */
  async function reach(count = (data?.threads.length ?? 0) + PAGE): Promise<Thread[]> {
    wanted.set(String(queryKey), count);
    return (await refetch()).data?.threads ?? [];
  }

  return {
    threads: data?.threads,
    hasMore: Boolean(data?.cursor),
    error,
    isFetching,
    refetch,
    reach,
  };
}
