/** Where each pin stands just now. */

import type { Point, Sought, Spot } from "../protocol";
import { textOf } from "./selectors";

const LOOK_AGAIN_MS = 250;

const found = new Map<string, { element: Element | null; at: number }>();

// Styles change an element's case and spacing, and a hidden one's text is read without them.
const gist = (text: string) => text.replace(/\s/g, "").toLowerCase().slice(0, 80);

function all(selector: string): Element[] {
  try {
    return [...document.querySelectorAll(selector)];
  } catch {
    return [];
  }
}

/** A place in a list is weak evidence: rows come and go. There, the text decides. */
function search({ selector, text, earlier }: Sought): Element | null {
  if (!selector) return null;
  const named = all(selector);
  const anywhere = selector.replace(/:nth-of-type\(\d+\)/g, "");
  if (!text || (anywhere === selector && named.length === 1)) return named[0] ?? null;
  const saysIt = (element: Element) => gist(textOf(element)) === gist(text);
  const exact = named.find(saysIt);
  if (exact) return exact;
  const twins = all(anywhere).filter(saysIt);
  return (twins.length === 1 ? twins[0] : earlier ? null : named[0]) ?? null;
}

function elementOf(pin: Sought): Element | null {
  const key = `${pin.id} ${pin.selector}`;
  const last = found.get(key);
  if (last?.element?.isConnected && isDrawn(last.element)) return last.element;
  const replaced = last?.element?.isConnected === false;
  if (last && !replaced && performance.now() - last.at < LOOK_AGAIN_MS) return last.element;
  const element = search(pin);
  found.set(key, { element, at: performance.now() });
  return element;
}

function isDrawn(element: Element): boolean {
  const visible = element.checkVisibility?.({ visibilityProperty: true, opacityProperty: true });
  return visible ?? element.getClientRects().length > 0;
}

/** Whether a scroller around the element cuts this point off. */
function isCutOff(element: Element, { x, y }: Point): boolean {
  let { position } = getComputedStyle(element);
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    if (position === "fixed" || outer.matches("html, body")) break;
    const style = getComputedStyle(outer);
    if (position === "absolute" && style.position === "static") continue;
    position = style.position;
    if (style.overflow === "visible") continue;
    const { left, right, top, bottom } = outer.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return true;
  }
  return false;
}

export function spotOf(pin: Sought): Spot {
  const { id } = pin;
  const element = elementOf(pin);
  if (pin.selector && !element) return { id, state: "gone", x: 0, y: 0 };
  if (element && !isDrawn(element)) return { id, state: "hidden", x: 0, y: 0 };
  const box = element?.getBoundingClientRect();
  const x = box ? box.x + pin.across * box.width : pin.x - scrollX;
  const y = box ? box.y + pin.down * box.height : pin.y - scrollY;
  const outside = x < 0 || y < 0 || x > innerWidth || y > innerHeight;
  if (outside || (element && isCutOff(element, { x, y }))) return { id, state: "scrolled", x, y };
  const top = document.elementFromPoint(x, y);
  const covered = element && top && !element.contains(top) && !top.contains(element);
  return { id, state: covered ? "covered" : "shown", x, y };
}

export function reveal(pin: Sought): void {
  if (spotOf(pin).state === "shown") return;
  elementOf(pin)?.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  // Its element may be taller than the window.
  const { state, y } = spotOf(pin);
  if (state === "scrolled") scrollBy({ top: y - innerHeight / 2, behavior: "instant" });
}
