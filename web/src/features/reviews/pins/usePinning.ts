import { MapPin, MousePointer2 } from "lucide-react";
import { useState } from "react";
import { useCommands } from "@/lib/commands";
import type { SurfaceProps } from "../surface";
import { useComposer } from "../useComposer";
import { pinsOf } from "./pins";

export type Pinning = ReturnType<typeof usePinning>;

/** What pages and images share: their pins, the chosen one, and whether a press makes another. */
export function usePinning({ review, comments }: SurfaceProps) {
  const composer = useComposer(review);
  // An image has no other use for a press.
  const [on, setOn] = useState(composer.allowed && review.kind === "image");
  const [summons, setSummons] = useState(0);
  const [current, choose] = useState<string | null>(null);

  function aim() {
    setOn(true);
    setSummons(summons + 1);
  }
  const start = { label: "Pin a comment", icon: MapPin, run: aim };
  const stop = { label: "Stop pinning", icon: MousePointer2, run: () => setOn(false) };
  const stops = on && review.kind !== "image";
  useCommands("This review", composer.allowed ? [{ ...(stops ? stop : start), keys: "p" }] : []);

  return {
    review,
    composer,
    pins: pinsOf(review, comments, composer),
    current,
    choose,
    on,
    /** Rises whenever the keyboard is to go to the crosshair. */
    summons,
    toggle: stops ? stop.run : aim,
    stops,
  };
}
