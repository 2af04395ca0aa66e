import { ArrowDown, ArrowUp, MessageSquarePlus, Replace, Strikethrough } from "lucide-react";
import { type CSSProperties, type RefObject, useRef } from "react";
import type { CommentKind } from "@/api/reviews";
import { spell, useCommands } from "@/lib/commands";
import { Button } from "@/ui/Button";
import { toast } from "@/ui/Toast";
import css from "./Document.module.css";
import { balanced } from "./offsets";
import type { Drawing, Stretch } from "./parts";
import { readSelection, selectBlock, useSelected } from "./selection";

const DEEDS = [
  { kind: "comment", label: "Comment", icon: MessageSquarePlus, keys: "c" },
  { kind: "replace", label: "Replace", icon: Replace, keys: "r" },
  { kind: "strike", label: "Strike", icon: Strikethrough, keys: "s" },
] as const;

interface Props {
  page: RefObject<HTMLElement | null>;
  drawing: Drawing;
  lines(stretch: Stretch): string;
  /** False if it was not taken, and the selection is still needed. */
  annotate(kind: CommentKind, stretch: Stretch): boolean;
}

/** What can be done with the selected text, and the keys that select without a pointer. */
export function Tools({ page, drawing, lines, annotate }: Props) {
  const selected = useSelected(page);
  const last = useRef<Stretch | null>(null);
  // A key may come before the browser has told of the selection.
  const now = () => page.current && readSelection(page.current);

  function act(kind: CommentKind) {
    const stretch = now();
    if (!stretch) return toast("Select some text first, or press J to select a block.");
    last.current = stretch;
    if (annotate(kind, balanced(stretch, drawing.wrappers))) getSelection()?.removeAllRanges();
  }

  function step(by: 1 | -1) {
    const scroller = page.current?.parentElement;
    if (scroller) selectBlock(scroller, now() ?? last.current, by);
  }

  const deeds = DEEDS.map(({ kind, ...deed }) => ({ ...deed, run: () => act(kind) }));
  useCommands("This review", [
    { label: "Select the next block", icon: ArrowDown, keys: "j", run: () => step(1) },
    { label: "Select the previous block", icon: ArrowUp, keys: "k", run: () => step(-1) },
    ...deeds,
  ]);

  return (
    <>
      <span className="unseen" role="status">
        {selected && `${lines(selected)} selected`}
      </span>
      {selected && (
        <div
          role="toolbar"
          aria-label="Selected text"
          className={css.tools}
          style={{ "--x": `${selected.x}px`, "--y": `${selected.y}px` } as CSSProperties}
          // A press would otherwise end the selection before the click.
          onMouseDown={(event) => event.preventDefault()}
        >
          {deeds.map(({ label, icon: Icon, keys, run }) => (
            <Button key={label} look="quiet" title={`${label} (${spell(keys)})`} onClick={run}>
              <Icon size={15} />
              {label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
