/** Reading what a frame says. The prototype's own scripts can say anything in its name. */

import { isObject } from "@/lib/json";
import {
  type Box,
  type Hit,
  NOTES,
  type Point,
  type Report,
  SELECTOR_CHARS,
  type Spot,
  STATES,
  TEXT_CHARS,
} from "./protocol";

const PIXELS = 1_000_000;
const SPOTS = 1001;
const NOTE_CHARS = 300;

export const within = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

const fields = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});

function pixels(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? within(value, -PIXELS, PIXELS) : 0;
}

function line(value: unknown, most: number): string {
  if (typeof value !== "string") return "";
  return value
    .slice(0, most)
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

function point(value: unknown): Point {
  return { x: pixels(fields(value).x), y: pixels(fields(value).y) };
}

function box(value: unknown): Box | null {
  const [width, height] = [pixels(fields(value).width), pixels(fields(value).height)];
  return width >= 1 && height >= 1 ? { ...point(value), width, height } : null;
}

function selector(value: unknown): string | null {
  const written = line(value, SELECTOR_CHARS);
  try {
    document.createDocumentFragment().querySelector(written);
    return written;
  } catch {
    return null;
  }
}

function hit(value: unknown): Hit {
  const said = fields(value);
  const found = { selector: selector(said.selector), box: box(said.box) };
  const sound = found.selector !== null && found.box !== null;
  const empty = !sound || said.empty === true;
  return {
    point: point(said.point),
    scrolled: point(said.scrolled),
    ...(sound ? found : { selector: null, box: null }),
    empty,
    text: empty ? "" : line(said.text, TEXT_CHARS),
  };
}

function spot(value: unknown): Spot {
  const { id, state } = fields(value);
  return { id: line(id, 64), state: STATES.find((s) => s === state) ?? "gone", ...point(value) };
}

export function readReport(data: unknown, pages: string[]): Report | null {
  const said = fields(data);
  switch (said.type) {
    case "here": {
      const page = pages.find((each) => each === said.page);
      return page ? { type: "here", page } : null;
    }
    case "hit":
      return { type: "hit", id: line(said.id, 64), hit: hit(said.hit) };
    case "spots":
      if (!Array.isArray(said.spots)) return null;
      return { type: "spots", spots: Array.from(said.spots.slice(0, SPOTS), spot) };
    case "note": {
      const kind = NOTES.find((each) => each === fields(said.note).kind);
      const text = line(fields(said.note).text, NOTE_CHARS);
      return kind ? { type: "note", note: { kind, text } } : null;
    }
    default:
      return null;
  }
}
