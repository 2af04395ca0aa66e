import { memo, type ReactNode } from "react";
import { useStatus } from "@/api/access";
import type { MessageEntry, NoteEntry, TurnEntry } from "@/api/types";
import { Markdown } from "@/ui/Markdown";
import { Sentence } from "@/ui/Sentence";
import { Time } from "@/ui/Time";
import css from "./Said.module.css";

interface SpeechProps {
  who: string;
  aside: ReactNode;
  children: ReactNode;
}

export function Speech({ who, aside, children }: SpeechProps) {
  return (
    <article data-said>
      <p className={css.byline}>
        <strong>{who}</strong> <span className="soft">{aside}</span>
      </p>
      {children}
    </article>
  );
}

/** "You" for the person who is signed in, and others by name. */
export function useName(actor: string | null): string | null {
  const me = useStatus().data?.actor;
  return actor !== null && actor === me ? "You" : actor;
}

function Message({ entry }: { entry: MessageEntry }) {
  const who = useName(entry.author) ?? entry.author;
  return (
    <Speech who={who} aside={<Time at={entry.created_at} as="moment" />}>
      <p className={css.plain}>{entry.text}</p>
    </Speech>
  );
}

export function PendingMessage({ text }: { text: string }) {
  return (
    <Speech who="You" aside="Waits for the agent’s next step">
      <p className={css.plain}>{text}</p>
    </Speech>
  );
}

export const Said = memo(function Said({ entry }: { entry: MessageEntry | TurnEntry | NoteEntry }) {
  if (entry.kind === "message") return <Message entry={entry} />;
  if (entry.kind === "note") {
    return (
      <p className={`${css.note} soft`} data-tone={entry.tone}>
        <Sentence>{entry.text}</Sentence>
      </p>
    );
  }
  return (
    <Speech
      who="Laterbox"
      aside={
        <>
          <Time at={entry.created_at} as="moment" />
          <span className={css.model}> · {entry.model}</span>
        </>
      }
    >
      <Markdown>{entry.text}</Markdown>
    </Speech>
  );
});
