/** Naming an element so that an agent, and a later version, can find it. */

import { SELECTOR_CHARS, TEXT_CHARS } from "../protocol";

const MARKS = ["data-testid", "data-test-id", "data-test", "data-cy"];
const LABELS = ["name", "aria-label", "href", "alt"];
const MADE_UP = /\d{4}|[:«»]|^_r_|^(css|sc|jsx|svelte|radix)-/;
const PASSING = /^(is|has)-|^(active|open|selected|current|checked|disabled|focus|hover|show)/;

const isLasting = (name: string) => /^[\w-]{1,40}$/.test(name) && !MADE_UP.test(name);

function attributes(element: Element, names: string[]): string[] {
  return names.flatMap((name) => {
    const value = element.getAttribute(name) ?? "";
    return /^[^"\\\n]{1,50}$/.test(value) ? [`[${name}="${value}"]`] : [];
  });
}

/** What it can be called whatever its place, best first. */
function namesOf(element: Element): string[] {
  const tag = CSS.escape(element.localName);
  const id = element.getAttribute("id") ?? "";
  const classes = [...element.classList]
    .filter((each) => isLasting(each) && !PASSING.test(each))
    .slice(0, 6)
    .map((each) => `.${CSS.escape(each)}`);
  return [
    ...(isLasting(id) ? [`#${CSS.escape(id)}`] : []),
    ...attributes(element, MARKS),
    ...classes.map((each) => tag + each),
    ...classes.slice(1).map((each) => tag + classes[0] + each),
    ...attributes(element, LABELS).map((each) => tag + each),
    tag,
  ];
}

const isUnique = (selector: string) => document.querySelectorAll(selector).length === 1;

function amongSiblings(element: Element): string {
  const siblings = [...(element.parentElement?.children ?? [element])];
  const names = namesOf(element);
  const own = names.find((name) => siblings.filter((each) => each.matches(name)).length === 1);
  const place = siblings.filter((each) => each.localName === element.localName).indexOf(element);
  return own ?? `${names.at(-1)}:nth-of-type(${place + 1})`;
}

function unique(element: Element): string {
  const names = namesOf(element);
  const alone = names.find(isUnique);
  if (alone || !element.parentElement) return alone ?? ":root";
  for (let outer: Element | null = element.parentElement; outer; outer = outer.parentElement) {
    const around = namesOf(outer).find(isUnique);
    if (!around) continue;
    const inside = names.map((name) => `${around} ${name}`).find(isUnique);
    if (inside) return inside;
    // Further out there are only more namesakes.
    break;
  }
  const [parent, own] = [unique(element.parentElement), amongSiblings(element)];
  return `${parent} > ${own}`;
}

export function selectorOf(element: Element): string | null {
  const found = unique(element);
  return found.length <= SELECTOR_CHARS ? found : null;
}

/** Never what was typed into it. */
export function textOf(element: Element): string {
  const said = [
    // biome-ignore lint/performance/useDomNodeTextContent: what is seen, with its spaces
    element instanceof HTMLElement ? element.innerText : element.textContent,
    element.matches("[type=submit], [type=button]") ? element.getAttribute("value") : "",
    ...["aria-label", "alt", "placeholder", "title"].map((name) => element.getAttribute(name)),
  ];
  const text = said.find((each) => each?.trim()) ?? "";
  return text.replace(/\s+/g, " ").trim().slice(0, TEXT_CHARS);
}
