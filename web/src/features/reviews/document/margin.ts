/** Cards in the margin: each beside its text, as far as the others leave room. */

import { type RefObject, useLayoutEffect } from "react";

const GAP = 8;

export interface Card {
  wanted: number;
  height: number;
}

/** The top of each card, given in order. The favoured one pushes those before it upwards. */
export function stack(cards: Card[], favoured: number): number[] {
  const wanted = cards.map((card) => card.wanted);
  for (let at = favoured - 1, ceiling = wanted[favoured] ?? 0; at >= 0; at--) {
    ceiling = Math.min(wanted[at] ?? 0, ceiling - (cards[at]?.height ?? 0) - GAP);
    wanted[at] = ceiling;
  }
  let free = 0;
  return cards.map(({ height }, at) => {
    const top = Math.max(free, wanted[at] ?? 0);
    free = top + height + GAP;
    return top;
  });
}

function arrange(page: HTMLElement, notes: HTMLElement[], favoured: string | null): void {
  if (!notes[0] || getComputedStyle(notes[0]).position !== "absolute") return;
  const firsts = new Map<string, Element>();
  for (const mark of [...page.querySelectorAll<HTMLElement>("[data-notes]")].reverse()) {
    for (const id of mark.dataset.notes?.split(" ") ?? []) firsts.set(id, mark);
  }
  const origin = page.getBoundingClientRect().top;
  let block: Element = page;
  const cards = notes
    .map((note) => {
      // A comment on signs alone, such as a list's dash, has no mark in the rendered text.
      if (note.previousElementSibling?.matches("[data-leaf]")) block = note.previousElementSibling;
      const { top } = (firsts.get(note.dataset.note ?? "") ?? block).getBoundingClientRect();
      return { note, wanted: top - origin - GAP, height: note.offsetHeight };
    })
    .sort((a, b) => a.wanted - b.wanted);
  const tops = stack(
    cards,
    cards.findIndex(({ note }) => note.dataset.note === favoured),
  );
  for (const [at, { note }] of cards.entries()) note.style.top = `${tops[at]}px`;
}

/** `drawn` is anything that changes whenever the cards do. */
export function useMargin(
  page: RefObject<HTMLElement | null>,
  favoured: string | null,
  drawn: unknown,
): void {
  useLayoutEffect(() => {
    const element = page.current;
    if (!element || !drawn) return;
    const notes = [...element.querySelectorAll<HTMLElement>("[data-note]")];
    const place = () => arrange(element, notes, favoured);
    place();
    const observer = new ResizeObserver(place);
    for (const each of [element, ...notes]) observer.observe(each);
    return () => observer.disconnect();
  }, [page, favoured, drawn]);
}
