import { newIdempotencyKey } from "@/api/http";
import { type CommentKind, type NewComment, type Review, useAddComment } from "@/api/reviews";
import { draftNames, useDraft } from "@/lib/drafts";
import { useCan } from "@/people";
import { toast } from "@/ui/Toast";

type Anchor = NewComment["anchor"];

interface Writing {
  anchor: Anchor | null;
  kind: CommentKind;
  text: string;
  /** What it began with, which is no loss. */
  given: string;
  key: string;
}

const NOTHING: Writing = { anchor: null, kind: "comment", text: "", given: "", key: "" };

export type Composer = ReturnType<typeof useComposer>;

/** The one comment that is being written on a review. It survives a reload. */
export function useComposer(review: Review) {
  const { draft, read, change, discard } = useDraft(
    draftNames.comment(review.thread_id, review.id),
    NOTHING,
  );
  const add = useAddComment(review);
  const allowed = useCan("work");

  /** False if another is half written, which would be lost. */
  function begin(anchor: Anchor, kind: CommentKind = "comment", text = ""): boolean {
    if (!allowed) return false;
    const now = read();
    if (now.anchor && now.text.trim() && now.text !== now.given) {
      toast("Save or cancel the comment that you are writing first.");
      document.querySelector<HTMLElement>("[data-composer] textarea")?.focus();
      return false;
    }
    add.reset();
    change({ anchor, kind, text, given: text, key: newIdempotencyKey() });
    return true;
  }

  async function save() {
    const { anchor, kind, text, key } = read();
    if (!anchor || add.isPending) return;
    await add.mutateAsync({ anchor, kind, text, key }).then(discard, () => {});
  }

  return {
    ...draft,
    allowed,
    begin,
    save,
    write: (text: string) => change({ text, key: newIdempotencyKey() }),
    move: (anchor: Anchor) => change({ anchor, key: newIdempotencyKey() }),
    cancel: discard,
    busy: add.isPending,
    error: add.error,
  };
}
