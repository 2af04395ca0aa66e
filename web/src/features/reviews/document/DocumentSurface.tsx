import { type MouseEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { type Comment, type CommentKind, useReviewContent } from "@/api/reviews";
import { reveal } from "@/lib/reveal";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Placeholder";
import { CommentCard } from "../CommentCard";
import type { SurfaceProps } from "../surface";
import { Bar, type View } from "./Bar";
import css from "./Document.module.css";
import { compare } from "./edits";
import { useMargin } from "./margin";
import { overlay, WRITING } from "./marks";
import { CardsContext, ComposerContext } from "./Notes";
import { type Drawing, drawSource, type Stretch } from "./parts";
import { OverlaysContext, Text } from "./Text";
import { Tools } from "./Tools";
import { useNotes } from "./useNotes";
import { useRendered } from "./useRendered";

const QUICK_CHARS = 100_000;
const NOTHING: Drawing = { parts: [], leaves: [], wrappers: [] };

export default function DocumentSurface({ review, content, previous, comments }: SurfaceProps) {
  const source = content.text ?? "";
  const threadId = review.thread_id;
  const scroller = useRef<HTMLElement>(null);
  const page = useRef<HTMLDivElement>(null);

  const [chosen, setView] = useState<View | null>(null);
  const quick = source.length <= QUICK_CHARS;
  const view = chosen ?? (quick ? "rendered" : "source");
  const renders = view === "rendered";
  const rendering = useRendered(review.id, source, renders);
  const rendered = renders && rendering.data?.leaves.length ? rendering.data : null;
  const waiting = renders && rendering.isPending;
  const drawing = useMemo(
    () => (waiting ? NOTHING : (rendered ?? drawSource(source))),
    [waiting, rendered, source],
  );

  const earlier = useReviewContent(previous?.id);
  const before = earlier.data?.text;
  const changes = useMemo(() => (before ? compare(before, source) : []), [before, source]);

  const { notes, composer, annotate, lines, writing } = useNotes(review, source, comments);
  const [picked, pick] = useState<string | null>(null);
  const current = picked ?? WRITING;
  const overlays = useMemo(
    () => overlay(drawing.leaves, notes, current, changes, view === "changes"),
    [drawing, notes, current, changes, view],
  );
  const cards = useMemo(() => ({ threadId, current }), [threadId, current]);
  const outdated = comments.filter((each) => each.outdated);
  useMargin(page, current, overlays);

  // The form takes the focus before it has its place, which would scroll the text away.
  const scrolled = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (waiting) return;
    const form = page.current?.querySelector<HTMLElement>(`[data-note=${WRITING}]`);
    if (writing && form) {
      const field = form.querySelector("textarea");
      if (scrolled.current !== null) {
        field?.focus({ preventScroll: true });
        field?.select();
        scroller.current?.scrollTo({ top: scrolled.current });
      }
      reveal(form);
    } else if (document.activeElement === document.body) {
      scroller.current?.focus({ preventScroll: true });
    }
    scrolled.current = null;
  }, [writing, waiting]);

  function begin(kind: CommentKind, stretch: Stretch): boolean {
    scrolled.current = scroller.current?.scrollTop ?? null;
    pick(null);
    return annotate(kind, stretch);
  }

  /** A highlight finds its card, and a card its highlight. Where they overlap, each in turn. */
  function onClick(event: MouseEvent) {
    const target = event.target as HTMLElement;
    if (target.closest("button, textarea")) return;
    if (getSelection()?.isCollapsed === false) {
      // Selecting a link's words must not follow it.
      if (target.closest("a")) event.preventDefault();
      return;
    }
    const card = target.closest<HTMLElement>("[data-note]")?.dataset.note;
    const ids = target.closest<HTMLElement>("[data-notes]")?.dataset.notes?.split(" ") ?? [];
    const id = card ?? ids[(ids.indexOf(current) + 1) % ids.length] ?? null;
    pick(id);
    const other = card ? `[data-notes~="${id}"]` : `[data-note="${id}"]`;
    requestAnimationFrame(() => reveal(page.current?.querySelector(other) ?? null));
  }

  const changed =
    previous && before ? { count: changes.length, since: previous.version } : undefined;
  return (
    <>
      <Bar {...{ page, view, changed }} onView={setView} outdated={outdated.length} />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: in the page's order each card follows its text */}
      <section
        ref={scroller}
        className={css.scroller}
        aria-label="Document"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: keys scroll it and change the selection
        tabIndex={0}
        onClick={onClick}
      >
        <div ref={page} className={css.page}>
          <ErrorNotice error={earlier.error ?? (renders ? rendering.error : null)} />
          {waiting && <Loading>Loading the document…</Loading>}
          {!quick && !chosen && (
            <Notice tone="amber">This would be slow to render, so its source is shown.</Notice>
          )}
          {renders && rendering.isSuccess && !rendered && (
            <Notice tone="amber">This is too intricate to render, so its source is shown.</Notice>
          )}
          <OverlaysContext value={overlays}>
            <CardsContext value={cards}>
              <ComposerContext value={composer}>
                <Text key={String(!rendered)} parts={drawing.parts} source={!rendered} />
              </ComposerContext>
            </CardsContext>
          </OverlaysContext>
          {composer.allowed && <Tools {...{ page, drawing, lines }} annotate={begin} />}
          {outdated.length > 0 && <Outdated threadId={threadId} comments={outdated} />}
        </div>
      </section>
    </>
  );
}

function Outdated({ threadId, comments }: { threadId: string; comments: Comment[] }) {
  return (
    <section className={`stack ${css.outdated}`} aria-label="Outdated comments" data-outdated>
      <h3 className="soft">On text that has since changed</h3>
      {comments.map((comment) => (
        <CommentCard
          key={comment.id}
          {...{ threadId, comment }}
          quote={comment.anchor.kind === "text" ? comment.anchor.quote : undefined}
        />
      ))}
    </section>
  );
}
