/**
 * Markdown, drawn from the parser's tokens, since its tree forgets where each character came from.
 * Whatever a renderer would leave out (HTML, addresses, definitions) is shown as it was written.
 */

import type { Nodes } from "mdast";
import { type Extension, fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { decodeString } from "micromark-util-decode-string";
import { spellHidden } from "@/lib/hidden";
import { firstWhere } from "./offsets";
import {
  type Drawing,
  type Element,
  type Part,
  type Run,
  runsOf,
  type Stretch,
  verbatim,
} from "./parts";

const DEPTH = 100;

const FRONT_MATTER = /^(---|\+\+\+)\n(?!\n).*?\n\1(?=\n|$)/s;
const WRITTEN =
  /^(data|code(Text|Flow)(Data|Value)|html\w+Data|autolink[PE]\w+|literalAutolink\w+)$/;
const ENCODED = /^character(Escape|Reference)$/;
const TAGS = { emphasis: "em", strong: "strong", delete: "s" };
// Its second pass over bare addresses makes nodes that have no place in the source.
const GFM = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));

/** Null if it is nested too deeply to be drawn. */
export function drawMarkdown(source: string): Drawing | null {
  try {
    return draw(source);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function parse(source: string, skipped: number) {
  const tokens: (Stretch & { type: string })[] = [];
  const listener: Extension = {
    afterExit({ type, start: { offset: start }, end }) {
      // A line's end also takes in the next line's ">" or indent.
      if (type.startsWith("lineEnding")) tokens.push({ type, start, end: start + 1 });
      else if (WRITTEN.test(type) || ENCODED.test(type))
        tokens.push({ type, start, end: end.offset });
    },
  };
  // The parser would drop a byte order mark without counting it.
  const body = " ".repeat(skipped) + source.slice(skipped).replace(/^\uFEFF/, "?");
  const tree = fromMarkdown(body, { extensions: [gfm()], mdastExtensions: [...GFM, listener] });
  return { tree, tokens };
}

function placeOf({ position }: Nodes): Stretch {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

function draw(source: string): Drawing {
  const matter = FRONT_MATTER.exec(source)?.[0].length ?? 0;
  const { tree, tokens } = parse(source, matter);
  const leaves: Element[] = [];
  const wrappers: Drawing["wrappers"] = [];
  const addresses = new Map<string, string>();
  for (const node of tree.children.toReversed()) {
    if (node.type === "definition") addresses.set(node.identifier, node.url);
  }

  function text({ start, end }: Stretch): Run[] {
    const runs: Run[] = [];
    for (let at = firstWhere(tokens, (each) => each.end > start); ; at++) {
      const token = tokens[at];
      if (!token || token.start >= end) return runs;
      if (ENCODED.test(token.type)) {
        const decoded = decodeString(source.slice(token.start, token.end));
        runs.push({ start: token.start, end: token.end, text: spellHidden(decoded), whole: true });
        continue;
      }
      for (const run of verbatim(source, Math.max(token.start, start), Math.min(token.end, end))) {
        const last = runs.at(-1);
        if (!last || last.end !== run.start || last.whole || run.whole) runs.push(run);
        else Object.assign(last, { end: run.end, text: last.text + run.text });
      }
    }
  }

  function raw(start: number, end: number): Element {
    const parts = verbatim(source, start, end);
    return { tag: "span", attributes: { "data-raw": true }, start, end, parts };
  }

  function leaf(element: Element): Element {
    leaves.push(element);
    return Object.assign(element, { leaf: true });
  }

  function wrapper(element: Element): Element {
    const runs = runsOf(element.parts);
    const [first, last] = [runs[0], runs.at(-1)];
    if (first && last)
      wrappers.push({ outer: element, inner: { start: first.start, end: last.end } });
    return element;
  }

  function convert(node: Nodes, depth: number, inline = false): Part[] {
    if (depth > DEPTH) throw new RangeError("Nested too deeply");
    const place = placeOf(node);
    const { start, end } = place;
    const children = "children" in node ? node.children : [];
    const inside = (phrases = true) =>
      children.flatMap((each) => convert(each, depth + 1, phrases));
    const as = (tag: string, parts: Part[], attributes?: Element["attributes"]): Element => ({
      ...place,
      tag,
      parts,
      attributes,
    });

    switch (node.type) {
      case "root":
        return inside(false);
      case "text":
        return text(place);
      case "paragraph":
        return [leaf(as("p", inside()))];
      case "heading":
        return [leaf(as(`h${node.depth}`, inside()))];
      case "emphasis":
      case "strong":
      case "delete":
        return [wrapper(as(TAGS[node.type], inside()))];
      case "inlineCode":
        return [wrapper(as("code", text(place)))];
      case "break":
        return [as("br", [])];
      case "thematicBreak":
        return [leaf(as("hr", []))];
      case "blockquote":
        return [as("blockquote", inside(false))];
      case "list":
        return [as(node.ordered ? "ol" : "ul", inside(false), { start: node.start ?? undefined })];
      case "listItem":
        return [as("li", inside(false), { "data-done": node.checked ?? undefined })];
      case "link":
      case "linkReference": {
        const href = node.type === "link" ? node.url : addresses.get(node.identifier);
        const last = children.at(-1);
        const tail =
          source[start] === "[" ? source.indexOf("]", last ? placeOf(last).end : start) + 1 : end;
        const address = tail < end ? [raw(tail, end)] : [];
        return [wrapper(as("span", [as("a", inside(), { href }), ...address]))];
      }
      case "footnoteDefinition": {
        const label = raw(start, children[0] ? placeOf(children[0]).start : end);
        return [as("div", [leaf({ ...label, tag: "p" }), ...inside(false)])];
      }
      case "code": {
        const opening = /^(`{3,}|~{3,})(.*)\n?/.exec(source.slice(start, end));
        const [fence = "", signs = "", info = ""] = opening ?? [];
        const runs = withoutLastBreak(text({ start: start + fence.length, end }));
        const from = start + signs.length;
        const label = info.trim() ? [raw(from, from + info.length)] : [];
        return [leaf(wrapper(as("pre", [...label, as("code", runs)])))];
      }
      case "table": {
        const [head, ...body] = node.children.map((row, index) => ({
          ...placeOf(row),
          tag: "tr",
          parts: row.children.map((cell, column) => ({
            ...placeOf(cell),
            tag: index === 0 ? "th" : "td",
            attributes: { "data-align": node.align?.[column] ?? undefined },
            parts: cell.children.flatMap((each) => convert(each, depth + 1, true)),
          })),
        }));
        return [leaf(as("table", [as("thead", head ? [head] : []), as("tbody", body)]))];
      }
      default:
        return [inline ? raw(start, end) : leaf(as("pre", [raw(start, end)]))];
    }
  }

  const front = matter
    ? [leaf({ tag: "pre", start: 0, end: matter, parts: [raw(0, matter)] })]
    : [];
  return { parts: [...front, ...convert(tree, 0)], leaves, wrappers };
}

function withoutLastBreak(runs: Run[]): Run[] {
  const last = runs.at(-1);
  if (!last?.text.endsWith("\n")) return runs;
  const kept = { ...last, end: last.end - 1, text: last.text.slice(0, -1) };
  return kept.text ? runs.with(-1, kept) : runs.slice(0, -1);
}
