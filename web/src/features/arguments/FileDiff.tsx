import { memo, useMemo, useState } from "react";
import { plural } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Exact } from "@/ui/Exact";
import type { Span } from "./changes";
import css from "./FileDiff.module.css";
import { lineRuns, type Run, withoutEnd } from "./lineDiff";

const CONTEXT_LINES = 3;
/** More lines than this, one after another, are shown as one block without their numbers. */
const NUMBERED_LINES = 1000;

const TAGS = { same: "span", added: "ins", removed: "del" } as const;
const SIGNS = { same: "", added: "+", removed: "−" };

interface Props {
  path: string;
  /** Null if there is no such file yet. */
  before: string | null;
  after: string;
  /** The texts are a part of the file, from a line that is not known. */
  excerpt?: boolean;
}

/** A change to a text file, line by line. Only what is unchanged is ever folded away. */
export const FileDiff = memo(function FileDiff({ path, before, after, excerpt }: Props) {
  const runs = useMemo(() => lineRuns(before ?? "", after), [before, after]);
  const count = (kind: Run["kind"]) =>
    runs.reduce((sum, run) => sum + (run.kind === kind ? run.lines.length : 0), 0);
  // Without this, a line that gains or loses only its line end would seem not to have changed.
  const markEnd = Boolean(before) && before?.endsWith("\n") !== after.endsWith("\n");
  return (
    <figure className={css.diff} data-excerpt={excerpt}>
      <figcaption className={css.caption}>
        <code>
          <Exact>{path}</Exact>
        </code>
        {before === null && <Badge>New file</Badge>}
        <span className="soft">
          {before === after ? "No change" : `+${count("added")} −${count("removed")}`}
        </span>
      </figcaption>
      {runs.map((run, place) =>
        run.kind === "same" ? (
          <Unchanged
            key={`same ${run.start}`}
            run={run}
            head={place === 0 ? 0 : CONTEXT_LINES}
            tail={place === runs.length - 1 ? 0 : CONTEXT_LINES}
          />
        ) : (
          <Lines key={`${run.kind} ${run.start}`} run={run} markEnd={markEnd} />
        ),
      )}
    </figure>
  );
});

function Unchanged({ run, head, tail }: { run: Run; head: number; tail: number }) {
  const [open, setOpen] = useState(false);
  const folded = run.lines.length - head - tail;
  if (open || folded <= CONTEXT_LINES) return <Lines run={run} />;
  const rest = head + folded;
  return (
    <>
      <Lines run={{ ...run, lines: run.lines.slice(0, head) }} />
      <button type="button" className={css.fold} onClick={() => setOpen(true)}>
        Show {plural(folded, "unchanged line")}
      </button>
      <Lines run={{ ...run, lines: run.lines.slice(rest), start: run.start + rest }} />
    </>
  );
}

function Lines({ run: { kind, lines, start, words }, markEnd }: { run: Run; markEnd?: boolean }) {
  const Tag = TAGS[kind];
  const rows = lines.length > NUMBERED_LINES ? [lines.join("")] : lines;
  return rows.map((line, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity, and hold no state
    <div key={place} className={css.line} data-kind={kind}>
      <span className={css.number}>{start + place}</span>
      <span className={css.sign}>{SIGNS[kind]}</span>
      <Tag className={css.text}>
        <Words spans={(rows === lines && words?.[place]) || null} line={line} kind={kind} />
        {markEnd && !line.endsWith("\n") && <em className={css.end}>no line end</em>}
      </Tag>
    </div>
  ));
}

function Words({ spans, line, kind }: { spans: Span[] | null; line: string; kind: Run["kind"] }) {
  if (!spans) return <Exact>{withoutEnd(line)}</Exact>;
  return spans
    .filter((span) => span.kind === "same" || span.kind === kind)
    .map((span, place) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: spans have no identity, and hold no state
      <span key={place} data-changed={span.kind === kind}>
        <Exact>{span.text}</Exact>
      </span>
    ));
}
