/** What the inbox and a prototype's frame say to each other. Points are in the frame's pixels. */

export const SELECTOR_CHARS = 400;
export const TEXT_CHARS = 200;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A pin, without its comment: the prototype never learns what is said about it. */
export interface Sought extends Point {
  id: string;
  selector: string | null;
  text: string;
  across: number;
  down: number;
  /** Made on an earlier version, where another element may have stood in its place. */
  earlier: boolean;
}

export const STATES = ["shown", "covered", "scrolled", "hidden", "gone"] as const;

export interface Spot extends Point {
  id: string;
  state: (typeof STATES)[number];
}

/** What is at a point. */
export interface Hit {
  point: Point;
  scrolled: Point;
  /** Of the element; for empty space, of the one around it. */
  selector: string | null;
  box: Box | null;
  empty: boolean;
  text: string;
}

export type Question = { type: "at"; point: Point } | { type: "step"; by: 1 | -1 };

export type Order =
  | (Question & { id: string })
  | { type: "follow"; pins: Sought[] }
  | { type: "reveal"; pin: Sought }
  | { type: "scroll"; point: Point; by: Point };

export const NOTES = ["blocked", "asked", "failed", "alert", "confirm", "prompt"] as const;

export interface Note {
  kind: (typeof NOTES)[number];
  text: string;
}

export type Report =
  | { type: "here"; page: string }
  | { type: "hit"; id: string; hit: Hit }
  | { type: "spots"; spots: Spot[] }
  | { type: "note"; note: Note };
