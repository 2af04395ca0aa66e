import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { type Comment, useChangeComment, useDeleteComment } from "@/api/reviews";
import { useName } from "@/features/thread/Said";
import { draftNames, useDraft } from "@/lib/drafts";
import { Badge } from "@/ui/Badge";
import { IconButton } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { toastError } from "@/ui/Toast";
import css from "./Comment.module.css";
import { CommentForm } from "./CommentForm";

const UNCHANGED = { editing: false, text: "" };
const DEEDS = { comment: null, replace: "Replace with", strike: "Strike it" };

interface Props {
  threadId: string;
  comment: Comment;
  /** Where it is, such as "Lines 4–6" or a pin's number. */
  place?: ReactNode;
  /** What it is on, for where that is not in view beside it. */
  quote?: string | undefined;
  current?: boolean;
}

export function CommentCard({ threadId, comment, place, quote, current }: Props) {
  const { draft, change, discard } = useDraft(draftNames.comment(threadId, comment.id), UNCHANGED);
  const reword = useChangeComment(threadId, comment.id);
  const remove = useDeleteComment(threadId, comment.id);
  const author = useName(comment.author);
  const unsent = comment.sent_at === null;
  const editing = unsent && draft.editing;

  return (
    <article
      className={css.card}
      data-comment={comment.id}
      data-draft={unsent}
      data-current={current}
    >
      <div className={css.byline}>
        <span className="soft">{place ?? author}</span>
        <Badge tone={unsent ? "amber" : "plain"}>{unsent ? "Draft" : "Sent"}</Badge>
        {comment.outdated && <Badge>Outdated</Badge>}
        {unsent && !editing && (
          <span className={css.actions}>
            <IconButton
              icon={Pencil}
              label="Edit comment"
              onClick={() => change({ editing: true, text: comment.text })}
            />
            <IconButton
              icon={Trash2}
              label="Delete comment"
              busy={remove.isPending}
              onClick={() => remove.mutate(undefined, { onError: toastError })}
            />
          </span>
        )}
      </div>
      {quote && (
        <blockquote className={css.quote} data-kind={comment.kind}>
          <Exact>{quote}</Exact>
        </blockquote>
      )}
      {DEEDS[comment.kind] && <strong className={css.deed}>{DEEDS[comment.kind]}</strong>}
      {editing ? (
        <CommentForm
          editing={{
            kind: comment.kind,
            text: draft.text,
            busy: reword.isPending,
            error: reword.error,
            write: (text) => change({ text }),
            save: () => reword.mutateAsync({ text: draft.text }).then(discard, () => {}),
            cancel: discard,
          }}
        />
      ) : (
        comment.text && <p className={css.text}>{comment.text}</p>
      )}
    </article>
  );
}
