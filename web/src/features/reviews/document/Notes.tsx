import { createContext, use } from "react";
import { CommentCard } from "../CommentCard";
import { CommentForm } from "../CommentForm";
import type { Composer } from "../useComposer";
import css from "./Document.module.css";
import type { Note } from "./marks";

export const CardsContext = createContext({ threadId: "", current: null as string | null });
/** Apart from the rest, so that typing redraws nothing but the form. */
export const ComposerContext = createContext<Composer | null>(null);

/** The cards of one block. They follow it in the page's order, also when they stand in the margin. */
export function Notes({ notes }: { notes: Note[] }) {
  const { threadId, current } = use(CardsContext);
  return notes.map(({ id, comment, place }) => (
    <div key={id} className={css.note} data-note={id}>
      {comment ? (
        <CommentCard {...{ threadId, comment, place }} current={id === current} />
      ) : (
        <Writing place={place} />
      )}
    </div>
  ));
}

function Writing({ place }: { place: string }) {
  const composer = use(ComposerContext);
  return (
    <div className={css.writing}>
      <span className="soft">{place}</span>
      {composer && <CommentForm editing={composer} />}
    </div>
  );
}
