import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { reveal } from "@/lib/reveal";
import css from "./Pins.module.css";
import type { Box, Hit, Point } from "./protocol";
import { within } from "./reports";
import type { Pinning } from "./usePinning";

const STRIDE = 20;
const DRAG = 8;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A page under the layer, which cannot be reached through it. */
export interface Beneath {
  at(point: Point): Promise<Hit | null>;
  step(by: 1 | -1): Promise<Hit | null>;
  scroll(point: Point, by: Point): void;
}

interface Props {
  pinning: Pinning;
  /** Of what lies beneath, in its own pixels. */
  size: Pick<Box, "width" | "height">;
  scale: number;
  beneath?: Beneath;
  onPin(point: Point): void;
}

/** The layer that takes the press which makes a pin, so that no prototype can feign one. */
export function Aim({ pinning, size, scale, beneath, onPin }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const drag = useRef<{ from: Point; moved: boolean } | null>(null);
  const latest = useRef(0);
  const [crosshair, setCrosshair] = useState<Point | null>(null);
  const [hit, setHit] = useState<Hit | null>(null);
  const aimed = crosshair ?? { x: size.width / 2, y: size.height / 2 };
  const writing = pinning.composer.anchor !== null;

  const summoned = pinning.summons;
  useEffect(() => {
    // Also once a comment is saved, since its field is gone.
    if (summoned && !writing) layer.current?.focus({ preventScroll: true });
  }, [summoned, writing]);

  const inside = ({ x, y }: Point) => ({
    x: within(x, 0, size.width - 1),
    y: within(y, 0, size.height - 1),
  });

  function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = layer.current?.getBoundingClientRect() ?? new DOMRect();
    return inside({ x: (clientX - box.x) / scale, y: (clientY - box.y) / scale });
  }

  async function outline(answer: Promise<Hit | null> | null = null) {
    const turn = ++latest.current;
    const found = await answer;
    if (turn === latest.current) setHit(found);
    return found;
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!beneath || event.ctrlKey) return;
    // Sideways, it may be the stage that has to move.
    if (Math.abs(event.deltaY) >= Math.abs(event.deltaX)) event.preventDefault();
    const unit = (event.deltaMode ? STRIDE : 1) / scale;
    beneath.scroll(pointOf(event), { x: event.deltaX * unit, y: event.deltaY * unit });
    outline(beneath.at(pointOf(event)));
  });
  useEffect(() => {
    const element = layer.current;
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  }, []);

  function onPointerMove(event: PointerEvent) {
    const point = pointOf(event);
    if (event.pointerType === "mouse") return void outline(beneath?.at(point));
    if (!drag.current) return;
    const { from, moved } = drag.current;
    const by = { x: from.x - point.x, y: from.y - point.y };
    if (!moved && Math.hypot(by.x, by.y) * scale < DRAG) return;
    drag.current = { from: point, moved: true };
    beneath?.scroll(point, by);
  }

  function onClick(event: MouseEvent) {
    if (!drag.current?.moved) onPin(pointOf(event));
    drag.current = null;
  }

  function move([across, down]: [number, number], stride: number) {
    const wanted = { x: aimed.x + across * stride, y: aimed.y + down * stride };
    const point = inside(wanted);
    setCrosshair(point);
    beneath?.scroll(point, { x: wanted.x - point.x, y: wanted.y - point.y });
    outline(beneath?.at(point));
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[key];
    if (arrow) move(arrow, shiftKey ? 1 : STRIDE / scale);
    else if (key === "Enter" || key === " ") onPin(aimed);
    else if (key === "Escape" && pinning.stops) pinning.toggle();
    else if (beneath && (key === "PageDown" || key === "PageUp")) {
      beneath.scroll(aimed, { x: 0, y: size.height * (key === "PageUp" ? -0.8 : 0.8) });
      outline(beneath.at(aimed));
    } else if (beneath && key.toLowerCase() === "n") {
      const found = outline(beneath.step(shiftKey ? -1 : 1));
      found.then((next) => next && setCrosshair(inside(next.point)));
    } else return;
    event.preventDefault();
  }

  const box = hit && !hit.empty ? hit.box : null;
  return (
    <div
      ref={layer}
      className={css.aim}
      role="application"
      aria-label={`Place a pin. Arrow keys move it, ${beneath ? "N goes to the next element, " : ""}and Enter places it.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
      tabIndex={0}
      data-aiming={beneath ? "page" : "image"}
      onPointerDown={(event) => {
        drag.current = { from: pointOf(event), moved: false };
      }}
      onPointerLeave={() => outline()}
      {...{ onPointerMove, onClick, onKeyDown }}
    >
      {box && (
        <span
          className={css.outline}
          data-outline
          style={{ ...placed(box, scale), width: box.width * scale, height: box.height * scale }}
        />
      )}
      <span
        key={`${aimed.x} ${aimed.y}`}
        ref={crosshair ? reveal : undefined}
        className={css.crosshair}
        style={placed(aimed, scale)}
      />
      <span className="unseen" aria-live="polite">
        {crosshair &&
          (box ? hit?.text || hit?.selector : `${Math.round(aimed.x)}, ${Math.round(aimed.y)}`)}
      </span>
    </div>
  );
}

export const placed = ({ x, y }: Point, scale: number) => ({ left: x * scale, top: y * scale });
