/** What is under the pointer, which itself stays on the inbox's side. */

import type { Hit, Point } from "../protocol";
import { selectorOf, textOf } from "./selectors";

const CONTROLS = "a, button, input, select, textarea, summary, [role=button]";
const PICTURES = "img, svg, canvas, video";

const hasOwnText = (element: Element) =>
  [...element.childNodes].some((each) => each instanceof Text && each.data.trim());

/** A container counts as a thing if it can be seen, as a card can, and is not the backdrop. */
function isEmptySpace(element: Element): boolean {
  if (element.matches("html, body")) return true;
  if (element.closest(`${CONTROLS}, ${PICTURES}`) || hasOwnText(element)) return false;
  const { width, height } = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const drawn =
    style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
    style.backgroundImage !== "none" ||
    style.boxShadow !== "none" ||
    style.borderWidth !== "0px";
  const holds = element.childElementCount > 0 || element.shadowRoot === null;
  return (holds && !drawn) || width * height > (innerWidth * innerHeight) / 2;
}

export function hitAt(point: Point): Hit {
  const top = document.elementFromPoint(point.x, point.y) ?? document.documentElement;
  // The icon in a button is the button; the heading in a linked card is the heading.
  const element = top.closest("button") ?? (hasOwnText(top) ? top : (top.closest(CONTROLS) ?? top));
  const { x, y, width, height } = element.getBoundingClientRect();
  const empty = isEmptySpace(element);
  return {
    point,
    scrolled: { x: scrollX, y: scrollY },
    selector: selectorOf(element),
    box: { x, y, width, height },
    empty,
    text: empty ? "" : textOf(element),
  };
}

let stepped: Element | undefined;

/** Brings the next element, or the one before, into view. Returns its middle. */
export function step(by: 1 | -1): Point {
  const all = [...document.querySelectorAll("body *")].filter(
    (each) =>
      (each.matches(`${CONTROLS}, ${PICTURES}`) || hasOwnText(each)) &&
      !each.parentElement?.closest("button, svg") &&
      each.getClientRects().length > 0,
  );
  const place = stepped ? all.indexOf(stepped) : -1;
  stepped = all.at(place < 0 ? Math.min(by, 0) : (place + by) % all.length);
  stepped?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const box = stepped?.getClientRects()[0] ?? new DOMRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Scrolls what a wheel at that point would. */
export function scrollAt(point: Point, by: Point): void {
  const move = { left: by.x, top: by.y, behavior: "instant" } as const;
  for (let each = document.elementFromPoint(point.x, point.y); each; each = each.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(each).overflow)) continue;
    const { scrollLeft, scrollTop } = each;
    each.scrollBy(move);
    const upright = Math.abs(by.y) >= Math.abs(by.x);
    if (upright ? each.scrollTop !== scrollTop : each.scrollLeft !== scrollLeft) return;
  }
  scrollBy(move);
}
