import { createContext, createElement, Fragment, memo, type ReactNode, use } from "react";
import { Exact } from "@/ui/Exact";
import exact from "@/ui/Exact.module.css";
import { Outbound, safeUrl } from "@/ui/Markdown";
import markdown from "@/ui/Markdown.module.css";
import { Scrollable } from "@/ui/Scrollable";
import { divide, type Inset, type Overlay, type Overlays } from "./marks";
import { Notes } from "./Notes";
import { type Element, isRun, type Part, type Run } from "./parts";
import css from "./Text.module.css";

export const OverlaysContext = createContext<Overlays>(new Map());

const BARE: Overlay = { marks: [], insets: [], changes: [] };

/** Drawn once. A comment then redraws only the blocks that it is on. */
export const Text = memo(function Text({ parts, source }: { parts: Part[]; source: boolean }) {
  const look = source ? css.source : `${markdown.prose} ${css.rendered}`;
  return <div className={`${css.text} ${look}`}>{blocks(parts)}</div>;
});

function blocks(parts: Part[]): ReactNode {
  return parts.map((part) => {
    if (isRun(part)) return null;
    if (part.leaf) return <Leaf key={part.start} leaf={part} />;
    const done = part.attributes?.["data-done"];
    const box = done !== undefined && (
      <input type="checkbox" aria-label="Done" checked={done === true} disabled />
    );
    return createElement(
      part.tag,
      { key: part.start, ...part.attributes },
      box,
      blocks(part.parts),
    );
  });
}

function Leaf({ leaf }: { leaf: Element }) {
  const { notes = [], ...overlay } = use(OverlaysContext).get(leaf) ?? { ...BARE, notes: [] };
  return (
    <>
      <Marked leaf={leaf} overlay={overlay} />
      {notes.length > 0 && <Notes notes={notes} />}
    </>
  );
}

const Marked = memo(
  function Marked({ leaf, overlay }: { leaf: Element; overlay: Overlay }) {
    const waiting = overlay.insets.toSorted((a, b) => a.at - b.at);
    const insetsUpTo = (offset: number) =>
      waiting.splice(0, waiting.findLastIndex(({ at }) => at <= offset) + 1).map(inset);

    function words(run: Run): ReactNode[] {
      return divide(run, overlay).flatMap(({ start, end, text, whole, marks }) => {
        const ids = marks.flatMap(({ id }) => id ?? []);
        const attributes = {
          className: run.hidden ? exact.hidden : undefined,
          "data-start": start,
          "data-end": end,
          "data-whole": whole,
          "data-marks": marks.map(({ kind }) => kind).join(" ") || undefined,
          "data-notes": ids.join(" ") || undefined,
          "data-overlap": ids.length > 1 || undefined,
          "data-current": marks.some(({ current }) => current) || undefined,
        };
        const piece = createElement(ids.length > 0 ? "mark" : "span", attributes, text);
        return [...insetsUpTo(start), piece, ...insetsUpTo(end)];
      });
    }

    function inside({ parts }: Element): ReactNode[] {
      return parts.flatMap((part) => (isRun(part) ? words(part) : element(part)));
    }

    function element(part: Element): ReactNode {
      const { tag, attributes } = part;
      if (tag !== "a") return createElement(tag, attributes, ...inside(part));
      const label = createElement(Fragment, null, ...inside(part));
      return <Outbound href={safeUrl(String(attributes?.href))}>{label}</Outbound>;
    }

    const children = inside(leaf);
    const own = { "data-leaf": true, "data-changes": overlay.changes.join(" ") || undefined };
    if (leaf.tag === "table") {
      return (
        <div {...own}>
          <Scrollable label="Table" className={markdown.table}>
            {createElement("table", null, ...children)}
          </Scrollable>
        </div>
      );
    }
    // What was removed from the very end stood on lines of its own.
    if (waiting.some(({ at }) => at > leaf.end) && "data-line" in { ...leaf.attributes })
      children.push("\n");
    const rest = leaf.tag === "hr" ? [] : waiting.map(inset);
    return createElement(leaf.tag, { ...leaf.attributes, ...own }, ...children, ...rest);
  },
  (was, now) =>
    was.leaf === now.leaf && JSON.stringify(was.overlay) === JSON.stringify(now.overlay),
);

function inset({ kind, text }: Inset): ReactNode {
  return createElement(kind === "removed" ? "del" : "ins", null, <Exact>{text}</Exact>);
}
