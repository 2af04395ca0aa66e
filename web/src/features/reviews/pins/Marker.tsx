import { reveal } from "@/lib/reveal";
import { placed } from "./Aim";
import css from "./Pins.module.css";
import type { Pin } from "./pins";
import type { Point } from "./protocol";
import type { Pinning } from "./usePinning";

interface Props {
  pinning: Pinning;
  pin: Pin;
  at: Point;
  scale: number;
  /** Something of the page lies over its element. */
  covered?: boolean;
}

/** Its point is at the bottom left, or turned inwards at an edge. */
export function Marker({ pinning, pin, at, scale, covered }: Props) {
  const current = pinning.current === pin.id || pin.comment === null;
  const style = placed(at, scale);
  return (
    <button
      type="button"
      ref={current && pinning.review.kind === "image" ? reveal : undefined}
      className={css.marker}
      style={style}
      aria-label={`Pin ${pin.number}`}
      aria-current={current}
      data-sent={Boolean(pin.comment?.sent_at)}
      data-covered={covered}
      data-below={style.top < 28}
      onClick={() => pinning.choose(pin.id)}
    >
      {pin.number}
    </button>
  );
}
