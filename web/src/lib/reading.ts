/** How long each ask has been in front of the person. It is kept beside the drafts until answered. */

import { useEffect } from "react";
import { discardDrafts, draftNames } from "./drafts";
import * as storage from "./storage";

const TICK_MS = 1000;
/** A longer gap between ticks means that the machine slept. */
const LONGEST_TICK_MS = 3000;
const IDLE_MS = 60_000;
/** Input in a prototype's frame does not reach the page. */
const IDLE_IN_FRAME_MS = 5 * IDLE_MS;
// Not "scroll", which a thread that grows also causes.
const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown", "wheel", "touchmove"];

interface Subject {
  id: string;
  thread_id: string;
}

const inView = new Map<Element, string>();
let lastInput = performance.now();
let lastTick = lastInput;
let timer: ReturnType<typeof setInterval> | undefined;

for (const kind of SIGNS_OF_LIFE) {
  const note = () => (lastInput = performance.now());
  window.addEventListener(kind, note, { capture: true, passive: true });
}

const nameOf = (ask: Subject) => draftNames.reading(ask.thread_id, ask.id);

function isAttending(now: number): boolean {
  const patience = document.activeElement?.tagName === "IFRAME" ? IDLE_IN_FRAME_MS : IDLE_MS;
  const present = document.visibilityState === "visible" && document.hasFocus();
  return present && now - lastInput <= patience;
}

/** Asks that are in view together share the time, so that reading times can be added up. */
function tick(): void {
  const now = performance.now();
  const passed = now - lastTick;
  lastTick = now;
  if (passed > LONGEST_TICK_MS || !isAttending(now)) return;
  // A review that fills the page hides the cards, which keep their places.
  const shown = [...inView].filter(([each]) => getComputedStyle(each).visibility === "visible");
  const names = new Set(shown.map(([, name]) => name));
  for (const name of names) {
    storage.write(name, String((Number(storage.read(name)) || 0) + passed / names.size));
  }
}

function setInView(element: Element, name: string | null): void {
  tick();
  if (name === null) inView.delete(element);
  else inView.set(element, name);
  clearInterval(timer);
  if (inView.size > 0) timer = setInterval(tick, TICK_MS);
}

/** Counts the time for which any of the element is on the screen as reading of the ask. */
export function useReading(ask: Subject | undefined, ref: { current: Element | null }): void {
  const name = ask && nameOf(ask);
  useEffect(() => {
    const element = ref.current;
    if (!name || !element) return;
    const observer = new IntersectionObserver((changes) =>
      setInView(element, changes.at(-1)?.isIntersecting ? name : null),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      setInView(element, null);
    };
  }, [name, ref]);
}

/**
 * Null if the ask was never in view. A request that is repeated under an idempotency `key` must
 * be the same each time, so each key gets the figure that it got first.
 */
export function readingSeconds(ask: Subject, key?: string): number | null {
  tick();
  const pinned = `${nameOf(ask)}/sent`;
  const [sentKey, sent] = (storage.read(pinned) ?? "").split(" ");
  const read = key && key === sentKey ? sent : storage.read(nameOf(ask));
  if (key) storage.write(pinned, `${key} ${read ?? ""}`);
  return Number(read) > 0 ? Math.round(Number(read)) / 1000 : null;
}

/** Drops the times of a thread's asks, but for those that are still open. */
export function keepReadingOf(threadId: string, open: Subject[]): void {
  const kept = open.map(nameOf).flatMap((name) => [name, `${name}/sent`]);
  discardDrafts(draftNames.reading(threadId), kept);
}
