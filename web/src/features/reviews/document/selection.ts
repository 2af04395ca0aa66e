/** The browser's selection, read from and set on the pieces that `Text` draws. */

import { type RefObject, useEffect, useState } from "react";
import { firstWhere, stretchOf } from "./offsets";
import type { Run, Stretch } from "./parts";

export interface Selected extends Stretch {
  /** Of its last line, from the page's top left. */
  x: number;
  y: number;
}

const piecesIn = (within: Element) => [...within.querySelectorAll<HTMLElement>("[data-start]")];
const textOf = (piece: HTMLElement) => piece.firstChild as Text;

function runOf({ dataset, textContent }: HTMLElement): Run {
  const { start, end, whole } = dataset;
  return { start: Number(start), end: Number(end), whole: Boolean(whole), text: textContent };
}

export function readSelection(page: HTMLElement): Selected | null {
  const selection = getSelection();
  const anchor = selection?.anchorNode;
  if (!selection || selection.isCollapsed || !anchor || !page.contains(anchor)) return null;
  if (anchor.parentElement?.closest("[data-note]")) return null;
  // Firefox makes several ranges of a selection that passes a card.
  const range = selection.getRangeAt(0).cloneRange();
  const { endContainer, endOffset } = selection.getRangeAt(selection.rangeCount - 1);
  range.setEnd(endContainer, endOffset);

  const all = piecesIn(page);
  const pieces = all.slice(
    firstWhere(all, (each) => range.comparePoint(textOf(each), textOf(each).length) >= 0),
    firstWhere(all, (each) => range.comparePoint(textOf(each), 0) > 0),
  );
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return null;
  const stretch = stretchOf(
    pieces.map(runOf),
    range.startContainer === textOf(first) ? range.startOffset : 0,
    endContainer === textOf(last) ? endOffset : textOf(last).length,
  );
  if (!stretch) return null;

  const final = pieces.findLast((each) => runOf(each).start < stretch.end) ?? last;
  const { start, text } = runOf(final);
  range.setStart(textOf(final), 0);
  range.setEnd(textOf(final), Math.min(stretch.end - start, text.length));
  const line = [...range.getClientRects()].at(-1) ?? final.getBoundingClientRect();
  const origin = page.getBoundingClientRect();
  return { ...stretch, x: line.right - origin.left, y: line.bottom - origin.top };
}

/** What is selected in the text. Nothing while the mouse is still choosing. */
export function useSelected(page: RefObject<HTMLElement | null>): Selected | null {
  const [selected, setSelected] = useState<Selected | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let dragging = false;
    const read = () => setSelected(dragging || !page.current ? null : readSelection(page.current));
    function onPointer({ type, pointerType, button, target }: PointerEvent) {
      if (type === "pointerdown" && (target as Element).closest("[role=toolbar]")) return;
      dragging = type === "pointerdown" && pointerType === "mouse" && button === 0;
      read();
    }
    document.addEventListener("selectionchange", read, { signal });
    window.addEventListener("resize", read, { signal });
    for (const type of ["pointerdown", "pointerup", "pointercancel"] as const) {
      document.addEventListener(type, onPointer, { signal });
    }
    return () => listening.abort();
  }, [page]);
  return selected;
}

/** Selects the block or table row after or before `from`; without one, the first that is in view. */
export function selectBlock(scroller: HTMLElement, from: Stretch | null, by: 1 | -1): void {
  const steps = [...scroller.querySelectorAll("[data-leaf]:not(:has(tr)), tr")].flatMap((block) => {
    const pieces = piecesIn(block).filter(({ textContent }) => textContent.trim());
    const [first, last] = [pieces[0], pieces.at(-1)];
    return first && last ? { block, first, last } : [];
  });
  const view = scroller.getBoundingClientRect();
  let at = firstWhere(steps, ({ block }) => block.getBoundingClientRect().bottom > view.top);
  if (from) {
    const was = firstWhere(steps, ({ last }) => runOf(last).end > from.start);
    const box = steps[was]?.block.getBoundingClientRect();
    if (box && box.bottom > view.top && box.top < view.bottom) at = was + by;
  }
  const step = steps[at];
  if (!step) return;
  const end = textOf(step.last);
  // Shift and the arrow keys then change the selection, unless a control has the focus.
  scroller.focus({ preventScroll: true });
  getSelection()?.setBaseAndExtent(textOf(step.first), 0, end, end.length);
  step.block.scrollIntoView({ block: "nearest" });
}
