import { type MouseEvent, type PointerEvent, useEffect, useEffectEvent, useRef } from "react";
import { type Cursor, extended } from "./cursor";
import type { Layout } from "./layout";

interface Wanted {
  layout: Layout;
  cursor: Cursor | null;
  /** A finger's selection is open: the next tap is its other end. */
  tapping: boolean;
  select(cursor: Cursor): void;
  onTap(): void;
  /** The mouse has let go. `widened`: with Shift. */
  onChosen(cursor: Cursor, widened: boolean): void;
}

function spotOf({ target }: MouseEvent) {
  const cell = (target as Element).closest<HTMLElement>("[data-line]");
  const key = cell?.dataset.line;
  if (key === undefined) return null;
  const side = cell?.dataset.side === "old" ? "old" : "new";
  const onNumber = (target as Element).closest("[data-gutter]") !== null;
  return { onNumber, at: { from: key, to: key, side } satisfies Cursor };
}

/** Choosing lines by their numbers: a click, a drag, a click with Shift, or two taps. */
export function usePointer({ layout, cursor, tapping, select, onTap, onChosen }: Wanted) {
  const drag = useRef<{ cursor: Cursor; widened: boolean } | null>(null);
  const byMouse = useRef(false);

  const onUp = useEffectEvent(() => {
    if (drag.current) onChosen(drag.current.cursor, drag.current.widened);
    drag.current = null;
  });
  useEffect(() => {
    window.addEventListener("pointerup", onUp);
    return () => window.removeEventListener("pointerup", onUp);
  }, []);

  return {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      byMouse.current = event.pointerType === "mouse";
      const spot = spotOf(event);
      // Text is then selected on that side alone.
      event.currentTarget.dataset.copying = spot?.at.side;
      if (!spot?.onNumber || !byMouse.current || event.button !== 0) return;
      event.preventDefault();
      const wider = event.shiftKey && cursor ? extended(layout, cursor, spot.at.to) : null;
      drag.current = { cursor: wider ?? spot.at, widened: wider !== null };
      select(drag.current.cursor);
    },
    onPointerOver(event: PointerEvent) {
      const to = drag.current && spotOf(event)?.at.to;
      const wider = to && drag.current && extended(layout, drag.current.cursor, to);
      if (!wider || !drag.current) return;
      drag.current.cursor = wider;
      select(wider);
    },
    onClick(event: MouseEvent) {
      const spot = spotOf(event);
      // A screen reader's click comes with no pointer, and counts as a tap.
      const mouse = byMouse.current && event.detail > 0;
      if (spot?.onNumber && !mouse) {
        select((tapping && cursor && extended(layout, cursor, spot.at.to)) || spot.at);
        onTap();
      } else if (spot && !spot.onNumber && mouse && getSelection()?.isCollapsed) select(spot.at);
    },
  };
}
