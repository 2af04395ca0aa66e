/** From what is selected on the page to a stretch of the source, and on to the server's offsets. */

import type { Drawing, Run, Stretch } from "./parts";

/** The first index at which `holds`, given that it holds from there on. */
export function firstWhere<Item>(items: ArrayLike<Item>, holds: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The server counts code points, and JavaScript UTF-16 units. */
export function measure(source: string) {
  const pairs = [...source.matchAll(/[\u{10000}-\u{10FFFF}]/gu)].map(({ index }, before) => ({
    unit: index,
    point: index - before,
  }));
  const breaks = [...source.matchAll(/\n/g)].map(({ index }) => index);
  const point = (at: number) => at - firstWhere(pairs, ({ unit }) => unit >= at);
  const unit = (at: number) => at + firstWhere(pairs, ({ point }) => point >= at);
  const line = (at: number) => firstWhere(breaks, (index) => index >= at) + 1;
  return {
    toServer: ({ start, end }: Stretch) => ({ start: point(start), end: point(end) }),
    fromServer: ({ start, end }: Stretch) => ({ start: unit(start), end: unit(end) }),
    lines({ start, end }: Stretch): string {
      const [first, last] = [line(start), line(end - 1)];
      return first === last ? `Line ${first}` : `Lines ${first}–${last}`;
    },
  };
}

/**
 * The source of these runs, from an offset in the first one's text to an offset in the last one's.
 * White space at either end is left out: a triple click reaches into the next block.
 */
export function stretchOf(runs: Run[], from: number, to: number): Stretch | null {
  let found: Stretch | null = null;
  for (const [index, run] of runs.entries()) {
    const skipped = index === 0 ? from : 0;
    const taken = run.text.slice(skipped, index === runs.length - 1 ? to : undefined);
    if (!taken.trim()) continue;
    const start: number = run.whole ? run.start : run.start + skipped + taken.search(/\S/);
    const end = run.whole ? run.end : run.start + skipped + taken.trimEnd().length;
    found = { start: Math.min(start, found ? found.start : start), end };
  }
  return found;
}

/** With both signs of any emphasis or link that it holds whole, so that none is left unpaired. */
export function balanced({ start, end }: Stretch, wrappers: Drawing["wrappers"]): Stretch {
  for (const { outer, inner } of wrappers) {
    const holds = start <= inner.start && end >= inner.end;
    if (holds && (start < inner.start || end > inner.end || outer.end === inner.end)) {
      start = Math.min(start, outer.start);
      end = Math.max(end, outer.end);
    }
  }
  return { start, end };
}
