import type { Comment } from "@/api/reviews";
import { spellHidden } from "@/lib/hidden";
import { Button } from "@/ui/Button";
import { CommentCard } from "../CommentCard";
import { CommentForm } from "../CommentForm";
import type { Composer } from "../useComposer";
import { anchorOf, placeOf } from "./anchors";
import css from "./Diff.module.css";

interface Props {
  threadId: string;
  comment: Comment;
  /** Its lines are not in sight, so it quotes them. */
  apart: boolean;
  named?: boolean;
}

export function Remark({ threadId, comment, apart, named }: Props) {
  const anchor = anchorOf(comment);
  const place = anchor && [named && spellHidden(anchor.path), placeOf(anchor)].filter(Boolean);
  const quote = apart && "quote" in comment.anchor ? comment.anchor.quote : undefined;
  return (
    <div className={css.remark} data-kind={comment.kind}>
      <CommentCard
        {...{ threadId, comment }}
        place={place?.join(", ")}
        quote={quote?.replace(/\r$/, "")}
      />
    </div>
  );
}

export function Writing({
  composer,
  suggest,
}: {
  composer: Composer;
  suggest: (() => void) | undefined;
}) {
  const anchor = composer.anchor && anchorOf({ anchor: composer.anchor });
  return (
    <div className={css.writing} data-kind={composer.kind}>
      <p className="soft cluster">
        {anchor && placeOf(anchor)}
        {suggest && composer.kind === "comment" && !composer.text && (
          <Button look="link" onClick={suggest}>
            Suggest a replacement
          </Button>
        )}
      </p>
      <CommentForm key={composer.kind} editing={composer} />
    </div>
  );
}
