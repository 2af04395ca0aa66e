import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import { headerKey, type Item, type Layout } from "./layout";

/** Guesses, in pixels, until an item has been drawn. */
const HEIGHTS: Record<Item["kind"], number> = {
  file: 42,
  row: 20,
  fold: 28,
  note: 28,
  talk: 90,
  end: 14,
};

/** About as many as lie under the stuck header and the room below it. */
const COVERED_ROWS = 4;

export type Rows = ReturnType<typeof useRows>;

/** Which of a layout's items to draw, and where. `above` is what scrolls by before them. */
export function useRows(
  layout: Layout,
  split: boolean,
  scroller: HTMLElement | null,
  above: HTMLElement | null,
) {
  const { items, places } = layout;
  const [margin, setMargin] = useState(0);
  useLayoutEffect(() => {
    if (!above) return;
    const observer = new ResizeObserver(() => setMargin(above.offsetHeight));
    observer.observe(above);
    return () => observer.disconnect();
  }, [above]);

  // Comments stay on the page: a field that came back would take the focus with it.
  const talks = useMemo(
    () => items.flatMap(({ kind }, index) => (kind === "talk" ? index : [])),
    [items],
  );
  const headerOf = useCallback(
    (index: number) => places.get(headerKey(items[index]?.file.path ?? "")) ?? 0,
    [items, places],
  );
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller,
    estimateSize: (index) => HEIGHTS[items[index]?.kind ?? "row"],
    getItemKey: useCallback((index: number) => items[index]?.key ?? index, [items]),
    rangeExtractor: useCallback(
      (range: Range) => {
        const drawn = [headerOf(range.startIndex), ...talks, ...defaultRangeExtractor(range)];
        return [...new Set(drawn)].sort((a, b) => a - b);
      },
      [talks, headerOf],
    ),
    overscan: 12,
    scrollMargin: margin,
    scrollPaddingStart: COVERED_ROWS * HEIGHTS.row,
    scrollPaddingEnd: 2 * HEIGHTS.row,
  });

  const heading = useRef<number | null>(null);
  // It waits for the next render, whose layout may be the first to have the key.
  const [wanted, setWanted] = useState<{ key: string; top: boolean } | null>(null);
  useLayoutEffect(() => {
    if (!wanted) return;
    setWanted(null);
    const index = places.get(wanted.key);
    if (index === undefined) return;
    heading.current = index;
    const onSettled = () => {
      if (heading.current === index) heading.current = null;
    };
    // A header needs no room above it, where the file before would still seem to be the open one.
    const start = virtualizer.measurementsCache[index]?.start ?? 0;
    const flush = wanted.top || start < (virtualizer.scrollOffset ?? 0);
    if (index === headerOf(index) && flush) virtualizer.scrollToOffset(start + 1, { onSettled });
    else virtualizer.scrollToIndex(index, { align: wanted.top ? "start" : "auto", onSettled });
  }, [wanted, places, headerOf, virtualizer]);

  const drawn = virtualizer.getVirtualItems();
  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};

  // The other view has other rows, so the reader's place is kept by its line.
  const shown = useRef({ split, key: "" });
  useLayoutEffect(() => {
    const { key } = shown.current;
    const scrolled = (scroller?.scrollTop ?? 0) > margin;
    if (shown.current.split !== split && scrolled) setWanted({ key, top: true });
    shown.current = { split, key: items[startIndex + COVERED_ROWS]?.key ?? "" };
  });

  return {
    drawn: drawn.map(({ index, start }) => ({ index, top: start - margin })),
    height: virtualizer.getTotalSize(),
    measure: virtualizer.measureElement,
    first: startIndex,
    last: endIndex,
    /** The header that stays in sight while its file scrolls by. */
    stuck: headerOf(startIndex),
    /** Whether an item is in sight, or on its way there: a key may come before the scroll. */
    attends: (index: number) =>
      index === heading.current || (index >= startIndex && index <= endIndex),
    reveal: (key: string, top = false) => setWanted({ key, top }),
  };
}
