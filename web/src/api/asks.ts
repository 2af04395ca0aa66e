import { useIsMutating, useMutation, useQuery } from "@tanstack/react-query";
import { discardDrafts, draftNames } from "@/lib/drafts";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import { refreshThread } from "./threads";
import type { Answer, Ask, Page } from "./types";

export type Verdict = Omit<Answer, "digest">;

async function fetchOpenAsks(threadId: string): Promise<Ask[]> {
  const asks: Ask[] = [];
  let cursor: string | null = null;
  do {
    const page: Page<Ask> = await request("GET", "/asks", {
      query: { state: "open", thread_id: threadId, cursor, limit: 200 },
      exact: true,
    });
    asks.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor !== null);

  const open = asks.map((ask) => draftNames.ask(threadId, ask.id));
  discardDrafts(draftNames.ask(threadId), open);
  return asks;
}

export function useOpenAsks(threadId: string) {
  return useQuery({
    queryKey: keys.asks(threadId),
    queryFn: () => fetchOpenAsks(threadId),
    // Structural sharing copies objects, which would lose exact numbers and a "__proto__" member.
    structuralSharing: false,
  });
}

export function useAnswering(threadId: string): boolean {
  return useIsMutating({ mutationKey: keys.asks(threadId) }) > 0;
}

interface Outcomes {
  /** The answer counts as pending until this has finished. */
  onAnswered(verdict: Verdict): Promise<void>;
  onError(error: Error): void;
}

/** The callbacks also run if the feed has taken the ask off the page before the reply comes. */
export function useAnswer(ask: Ask, { onAnswered, onError }: Outcomes) {
  return useMutation({
    mutationKey: keys.asks(ask.thread_id),
    mutationFn: (verdict: Verdict) =>
      request<Ask>("POST", route`/asks/${ask.id}/answer`, {
        body: { ...verdict, digest: ask.digest } satisfies Answer,
      }),
    onSuccess(_, verdict) {
      cache.setQueryData<Ask[]>(keys.asks(ask.thread_id), (asks) =>
        asks?.filter(({ id }) => id !== ask.id),
      );
      discardDrafts(draftNames.ask(ask.thread_id, ask.id));
      return onAnswered(verdict);
    },
    onError,
    onSettled: () => refreshThread(ask.thread_id),
  });
}
