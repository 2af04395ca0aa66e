import {
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  useId,
  useRef,
  useState,
} from "react";
import type { Ask, Thread } from "@/api/types";
import { Course } from "@/features/approvers/Course";
import { isSubmit, takesKeys, useShortcut } from "@/lib/keys";
import { useReading } from "@/lib/reading";
import { Badge } from "@/ui/Badge";
import { Exact } from "@/ui/Exact";
import { ErrorNotice } from "@/ui/Notice";
import css from "./Card.module.css";
import { MoreBelow } from "./MoreBelow";

export interface CardProps {
  ask: Ask;
  thread: Thread;
  /** The thread's only ask. Among several, shortcuts act only on the card that has the focus. */
  alone: boolean;
}

interface Props extends Omit<CardProps, "thread"> {
  error: Error | null;
  /** The thread already says who asks. */
  unsigned?: boolean;
  onSubmit(): void;
  onReject?: (() => void) | undefined;
  /** Stands above the buttons, and stays in view with them. */
  prompt?: ReactNode;
  buttons: ReactNode;
  children: ReactNode;
}

/** React also hands a card the events of a dialog that opens from inside it. */
const isOwn = (event: SyntheticEvent) => event.currentTarget.contains(event.target as Node);

export function Card(props: Props) {
  const { ask, alone, error, unsigned, onSubmit, onReject, prompt, buttons, children } = props;
  const titleId = useId();
  const [end, setEnd] = useState<HTMLElement | null>(null);
  const destructive = ask.kind === "approval" && ask.risk === "destructive";
  const card = useRef<HTMLElement>(null);
  useReading(ask, card);
  useShortcut("submit", onSubmit, alone);
  useShortcut("r", () => onReject?.(), alone);

  function onKeyDown(event: KeyboardEvent) {
    if (!isOwn(event)) return;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && !takesKeys(event.target);
    const act = isSubmit(event) ? onSubmit : plain && event.key === "r" && onReject;
    if (!act) return;
    event.preventDefault();
    act();
  }

  return (
    <section
      ref={card}
      className={css.card}
      aria-labelledby={titleId}
      tabIndex={-1}
      data-ask={ask.id}
      data-alone={alone}
      data-destructive={destructive}
      onKeyDown={onKeyDown}
    >
      <header className={css.header}>
        <h2 id={titleId}>
          <Exact>{ask.title}</Exact>
        </h2>
        {ask.agent && !unsigned && (
          <span className={css.agent}>
            asked by{" "}
            <strong>
              <Exact>{ask.agent}</Exact>
            </strong>
          </span>
        )}
        {destructive && <Badge tone="red">Cannot be undone</Badge>}
        {ask.holds_up && (
          <p className={css.holdsUp}>
            Holds up <Exact>{ask.holds_up}</Exact>
          </p>
        )}
        {ask.tool && ask.topic !== "agent" && ask.kind !== "review" && (
          <code className={css.tool} title={ask.tool}>
            <Exact>{ask.tool.replace(/^(mcp|builtin):/, "").replace(":", " · ")}</Exact>
          </code>
        )}
      </header>
      <div className={css.body}>
        <Course ask={ask} />
        {children}
        {ask.held && <p className="soft">You can also answer this in its terminal.</p>}
      </div>
      {buttons && (
        <footer className={css.footer}>
          <MoreBelow end={end} />
          <ErrorNotice error={error} />
          {prompt}
          {/* The second half of a double click must not decide the ask that has slid into place. */}
          <div
            className={css.buttons}
            onClickCapture={(event) => event.detail > 1 && isOwn(event) && event.stopPropagation()}
          >
            {buttons}
          </div>
        </footer>
      )}
      <div ref={setEnd} className={css.end} />
    </section>
  );
}
