import { useMemo } from "react";
import { newIdempotencyKey } from "@/api/http";
import { type Comment, type CommentKind, type Review, useAddComment } from "@/api/reviews";
import { toast, toastError } from "@/ui/Toast";
import { COMMENT_CHARS } from "../CommentForm";
import { useComposer } from "../useComposer";
import { type Note, WRITING } from "./marks";
import { measure } from "./offsets";
import type { Stretch } from "./parts";

const QUOTE_CHARS = 20_000;

/** The comments that stand in this text, with the one being written, and the way to add one. */
export function useNotes(review: Review, source: string, comments: Comment[]) {
  const composer = useComposer(review);
  const add = useAddComment(review);
  const { toServer, fromServer, lines } = useMemo(() => measure(source), [source]);
  const { kind } = composer;
  const { start, end } = composer.anchor?.kind === "text" ? composer.anchor : {};

  const notes = useMemo(() => {
    function note(id: string, kind: CommentKind, anchor: Stretch, comment?: Comment): Note {
      const stretch = fromServer(anchor);
      return { id, kind, ...stretch, place: lines(stretch), comment };
    }
    const all = comments.flatMap((each) =>
      each.anchor.kind === "text" && !each.outdated
        ? note(each.id, each.kind, each.anchor, each)
        : [],
    );
    if (start != null && end != null) all.push(note(WRITING, kind, { start, end }));
    return all.sort((a, b) => a.start - b.start);
  }, [comments, kind, start, end, fromServer, lines]);

  function annotate(kind: CommentKind, stretch: Stretch): boolean {
    const anchor = { kind: "text" as const, ...toServer(stretch) };
    if (anchor.end - anchor.start > QUOTE_CHARS) {
      toast(
        `A comment can be on at most ${QUOTE_CHARS.toLocaleString("en")} characters. Select less.`,
      );
      return false;
    }
    if (kind === "strike") {
      add.mutateAsync({ anchor, kind, key: newIdempotencyKey() }).catch(toastError);
      return true;
    }
    const quote = source.slice(stretch.start, stretch.end);
    return composer.begin(
      anchor,
      kind,
      kind === "replace" && quote.length <= COMMENT_CHARS ? quote : "",
    );
  }

  return {
    notes,
    composer,
    annotate,
    lines,
    writing: start == null ? null : `${kind} ${start} ${end}`,
  };
}
