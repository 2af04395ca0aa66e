import { useMemo } from "react";
import { Exact } from "@/ui/Exact";
import { type Span, textSpans } from "./changes";
import css from "./TextDiff.module.css";

const CONTEXT_CHARS = 60;

/** Unchanged text, cut down to what stands next to a change. */
function context(text: string, first: boolean, last: boolean): string {
  if (text.length < 3 * CONTEXT_CHARS) return text;
  const characters = [...text];
  const head = first ? "" : characters.slice(0, CONTEXT_CHARS).join("");
  const tail = last ? "" : characters.slice(-CONTEXT_CHARS).join("");
  return `${head}…${tail}`;
}

function Part({ span, first, last }: { span: Span; first: boolean; last: boolean }) {
  if (span.kind === "same") return <Exact>{context(span.text, first, last)}</Exact>;
  const Tag = span.kind === "added" ? "ins" : "del";
  // A changed line break has no width of its own to colour.
  const text = span.text.trim() ? span.text : span.text.replace(/\r?\n/g, "↵\n");
  return (
    <Tag>
      <Exact>{text}</Exact>
    </Tag>
  );
}

export function TextDiff({ before, after }: { before: string; after: string }) {
  const spans = useMemo(() => textSpans(before, after), [before, after]);
  return (
    <p className={css.diff}>
      {spans.map((span, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: spans have no identity, and hold no state
        <Part key={place} span={span} first={place === 0} last={place === spans.length - 1} />
      ))}
    </p>
  );
}
