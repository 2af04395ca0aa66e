import type { KeyboardEvent } from "react";
import type { CommentKind } from "@/api/reviews";
import { submitsWith } from "@/features/compose/submitsWith";
import { isComposing, SUBMIT_KEYS } from "@/lib/keys";
import { Button } from "@/ui/Button";
import { TextArea } from "@/ui/fields";
import { ErrorNotice } from "@/ui/Notice";
import css from "./Comment.module.css";

export const COMMENT_CHARS = 10_000;

const FIELDS: Record<CommentKind, { label: string; placeholder: string }> = {
  comment: { label: "Comment", placeholder: "Write a comment…" },
  replace: { label: "Replacement", placeholder: "What it should say…" },
  strike: { label: "Why it is struck", placeholder: "Why, if you like…" },
};

export interface Editing {
  kind: CommentKind;
  text: string;
  busy: boolean;
  error: Error | null;
  write(text: string): void;
  save(): void;
  cancel(): void;
}

/** A new comment, or a draft that is being reworded. */
export function CommentForm({ editing }: { editing: Editing }) {
  const { kind, text, busy, error, write, save, cancel } = editing;
  const ready = kind === "strike" || text.trim() !== "";

  function onEscape(event: KeyboardEvent) {
    // With words in it, Escape only leaves the field.
    if (event.key !== "Escape" || isComposing(event.nativeEvent) || text.trim()) return;
    event.preventDefault();
    cancel();
  }

  return (
    <form className={css.form} data-composer {...submitsWith(() => ready && save())}>
      <TextArea
        autoFocus
        aria-label={FIELDS[kind].label}
        placeholder={FIELDS[kind].placeholder}
        maxLength={COMMENT_CHARS}
        rows={2}
        value={text}
        readOnly={busy}
        onChange={(event) => write(event.target.value)}
        onKeyDown={onEscape}
      />
      <ErrorNotice error={error} />
      <div className="cluster">
        <Button type="submit" look="primary" keys={SUBMIT_KEYS} disabled={!ready} busy={busy}>
          Save draft
        </Button>
        <Button look="quiet" onClick={cancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
