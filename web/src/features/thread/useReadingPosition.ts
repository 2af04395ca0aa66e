import { useLayoutEffect, useRef } from "react";

const NEAR_PX = 48;
/** Room above an ask or a result for the line that leads up to it. */
const LEAD_IN_PX = 72;

function placeToRead(scroller: HTMLElement, working: boolean, askId?: string): number {
  const end = scroller.scrollHeight - scroller.clientHeight;
  const ask = askId ? scroller.querySelector<HTMLElement>(`[data-ask="${askId}"]`) : null;
  const texts = [...scroller.querySelectorAll<HTMLElement>("[data-said]")];
  const last = texts.at(-1);
  const result = !working && last === scroller.firstElementChild?.lastElementChild ? last : null;
  const target = ask ?? result;
  return target ? Math.max(0, Math.min(end, target.offsetTop - LEAD_IN_PX)) : end;
}

interface State {
  working: boolean;
  lastSeq: number;
  firstAskId: string | undefined;
  /** The open ask that the address names. It takes the focus. */
  soughtAskId: string | undefined;
  /** The entry that the address asks for, once it is loaded. */
  sought: number | null;
}

/**
 * Keeps the first ask in view, or else the start of the result, or else the latest progress.
 * An entry that is sought comes before all of those.
 * It lets go once the person scrolls elsewhere, and leaves them alone while they read or edit.
 */
export function useReadingPosition({ working, lastSeq, firstAskId, soughtAskId, sought }: State) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const placed = useRef(0);

  useLayoutEffect(() => {
    if (!soughtAskId) return;
    following.current = true;
    const card = scroller.current?.querySelector<HTMLElement>(`[data-ask="${soughtAskId}"]`);
    card?.focus({ preventScroll: true });
  }, [soughtAskId]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new entry moves the place to read
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const place = () => {
      if (!following.current) return;
      element.scrollTop = placeToRead(element, working, firstAskId);
      placed.current = element.scrollTop;
    };
    place();
    if (!working || firstAskId) return;
    // Streamed text grows without a new entry.
    const observer = new ResizeObserver(place);
    for (const content of element.children) observer.observe(content);
    return () => observer.disconnect();
  }, [working, lastSeq, firstAskId]);

  useLayoutEffect(() => {
    const element = scroller.current;
    const found = sought === null ? null : element?.querySelector("[aria-current]");
    if (!element || !found) return;
    following.current = false;
    const below = found.getBoundingClientRect().top - element.getBoundingClientRect().top;
    element.scrollTop += below - LEAD_IN_PX;
  }, [sought]);

  return {
    scroller,
    onScroll({ currentTarget }: { currentTarget: HTMLElement }) {
      const { scrollTop, scrollHeight, clientHeight } = currentTarget;
      const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_PX;
      following.current = atEnd || Math.abs(scrollTop - placed.current) < NEAR_PX;
    },
    follow() {
      following.current = true;
    },
  };
}
