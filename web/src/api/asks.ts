import { keepPreviousData, useIsMutating, useMutation, useQuery } from "@tanstack/react-query";
import { discardDrafts, draftNames } from "@/lib/drafts";
import type { JsonObject } from "@/lib/json";
import { keepReadingOf, readingSeconds } from "@/lib/reading";
import { cache, keys } from "./cache";
import { hasStatus, request, route } from "./http";
import { refreshThread } from "./threads";
import type { Answer, Ask, Confirm, Page, Thread } from "./types";

export type Verdict = Omit<Answer, "digest">;
export type AnswerTo = Answer & { ask_id: string };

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
  keepReadingOf(threadId, asks);
  return asks;
}

export const useOpenAsks = (threadId: string) => useQuery(openAsksQuery(threadId));

export function openAsksQuery(threadId: string) {
  return {
    queryKey: keys.asks(threadId),
    queryFn: () => fetchOpenAsks(threadId),
    // Structural sharing copies objects, which would lose exact numbers and a "__proto__" member.
    structuralSharing: false,
  };
}

export function useAnswering(threadId: string): boolean {
  return useIsMutating({ mutationKey: keys.asks(threadId) }) > 0;
}

function forgetAsks(threadId: string, ids: string[]): void {
  cache.setQueryData<Ask[]>(keys.asks(threadId), (asks) =>
    asks?.filter(({ id }) => !ids.includes(id)),
  );
  for (const id of ids) discardDrafts(draftNames.ask(threadId, id));
}

interface Outcomes {
  /** The answer counts as pending until this has finished. */
  onAnswered(verdict: Verdict, ask: Ask): Promise<void>;
  onError(error: Error): void;
}

/** The callbacks also run if the feed has taken the ask off the page before the reply comes. */
export function useAnswer(ask: Ask, { onAnswered, onError }: Outcomes) {
  return useMutation({
    mutationKey: keys.asks(ask.thread_id),
    mutationFn: (verdict: Verdict) =>
      request<Ask>("POST", route`/asks/${ask.id}/answer`, {
        body: {
          ...verdict,
          digest: ask.digest,
          reading_seconds: readingSeconds(ask),
        } satisfies Answer,
      }),
    onSuccess(answered, verdict) {
      if (answered.state === "open") discardDrafts(draftNames.ask(ask.thread_id, ask.id));
      else forgetAsks(ask.thread_id, [ask.id]);
      return onAnswered(verdict, answered);
    },
    onError,
    onSettled: () => refreshThread(ask.thread_id),
  });
}

export async function assign(ask: Ask, person: string | null): Promise<Ask> {
  const assigned = await request<Ask>("POST", route`/asks/${ask.id}/assign`, { body: { person } });
  refreshThread(ask.thread_id);
  return assigned;
}

export interface Sending {
  answers: AnswerTo[];
  text: string | null;
  attachments: string[];
  comments: string[];
  key?: string;
  /** The asks that were open on the page when Send was pressed. */
  shown: Ask[];
  /** Once sent: an approval was taken, and its ask needs someone else's too. */
  waits?: boolean;
}

interface SendOutcomes {
  /** Whether `rest` may go in place of `wanted`, now that only `open` are open. */
  mayGoWithout(wanted: Sending, rest: Sending, open: Ask[]): boolean;
  onSent(sent: Sending, wanted: Sending): Promise<void>;
  onError(error: Error): void;
}

/** Answers and words as one. An ask that closed just before does not hold up the rest. */
export function useSend(threadId: string, { mayGoWithout, onSent, onError }: SendOutcomes) {
  async function post(sending: Sending): Promise<Sending> {
    const { key, shown: _, ...rest } = sending;
    const answers = rest.answers.map((each) => ({
      ...each,
      reading_seconds: readingSeconds({ id: each.ask_id, thread_id: threadId }, key),
    }));
    const body = { ...rest, answers };
    const { wanted } = await request<Thread>("POST", route`/threads/${threadId}/send`, {
      body,
      idempotencyKey: key,
    });
    const waits = wanted.some(({ ask_id }) => answers.some((each) => each.ask_id === ask_id));
    return { ...sending, waits };
  }

  async function postRest(wanted: Sending, error: unknown): Promise<Sending> {
    if (!hasStatus(error, 409)) throw error;
    const open = await fetchOpenAsks(threadId);
    const answers = wanted.answers.filter(({ ask_id }) => open.some(({ id }) => id === ask_id));
    const rest = { ...wanted, answers };
    const nothingLeft = answers.length + wanted.comments.length === 0 && wanted.text === null;
    const nothingClosed = answers.length === wanted.answers.length;
    if (nothingLeft || nothingClosed || !mayGoWithout(wanted, rest, open)) throw error;
    return post(rest);
  }

  return useMutation({
    mutationKey: keys.asks(threadId),
    mutationFn: (wanted: Sending) => post(wanted).catch((error) => postRest(wanted, error)),
    async onSuccess(sent, wanted) {
      if (sent.comments.length > 0)
        await cache.invalidateQueries({ queryKey: keys.reviews(threadId) });
      forgetAsks(
        threadId,
        wanted.answers.map(({ ask_id }) => ask_id),
      );
      return onSent(sent, wanted);
    },
    onError,
    onSettled: () => refreshThread(threadId),
  });
}

/** What to type to run a destructive call with the person's edit. */
export function useConfirmation(ask: Ask, args: JsonObject | null) {
  return useQuery({
    queryKey: ["confirmation", ask.id, JSON.stringify(args)],
    queryFn: () =>
      request<Confirm>("POST", route`/asks/${ask.id}/confirmation`, { body: { args } }),
    enabled: ask.confirm !== null && args !== null,
    placeholderData: keepPreviousData,
  });
}
