/** Changes to threads, each of which can be undone. */

import { navigate } from "wouter/use-browser-location";
import { type ChangeOf, changeThreads } from "@/api/filing";
import { hasStatus } from "@/api/http";
import type { Thread, ThreadChange } from "@/api/types";
import { plural } from "@/lib/format";
import { createStore } from "@/lib/store";
import { toast, toastError } from "@/ui/Toast";

interface Filing {
  changes: ChangeOf[];
  /** What the toast says. */
  done: string;
  /** If this takes the open thread out of the list, the next one opens. */
  putsAway?: boolean;
}

const KEPT_STEPS = 50;
const steps: { undo: ChangeOf[]; reopen: string | null }[] = [];
const underWay = new Set<string>();
let last: Promise<unknown> = Promise.resolve();

/** The person's latest change, once the lists have it. Rows do not hold still for these. */
export const filed = createStore<{ putAway: string[] } | null>(null);

/** One at a time, so that an undo typed at once undoes the right thing. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const result = last.then(work);
  last = result.catch(() => undefined);
  return result;
}

export async function file({ changes, done, putsAway }: Filing): Promise<void> {
  const name = JSON.stringify(changes);
  if (underWay.has(name)) return;
  underWay.add(name);
  const ids = changes.map(({ id }) => id);
  const wasOpen = ids.some((id) => location.pathname.endsWith(`/${id}`));
  const reopen = putsAway && wasOpen ? location.pathname + location.search : null;
  await inTurn(async () => {
    steps.push({ undo: await changeThreads(changes), reopen });
    if (steps.length > KEPT_STEPS) steps.shift();
    filed.set({ putAway: putsAway ? ids : [] });
    toast(done, undo);
  }).finally(() => underWay.delete(name));
}

export function undo(): void {
  inTurn(async () => {
    const step = steps.pop();
    if (!step) return toast("There is nothing to undo.");
    await changeThreads(step.undo).catch((error) => {
      // Unlike a refusal, this is worth another try.
      if (hasStatus(error, 0)) steps.push(step);
      throw error;
    });
    filed.set({ putAway: [] });
    if (step.reopen) navigate(step.reopen);
    toast("Undone.");
  }).catch(toastError);
}

export function each(threads: Thread[], change: ThreadChange): ChangeOf[] {
  return threads.map(({ id }) => ({ id, ...change }));
}

/** "Thread" or "3 threads", to begin a sentence with. */
export function subject(threads: unknown[]): string {
  return threads.length === 1 ? "Thread" : plural(threads.length, "thread");
}
