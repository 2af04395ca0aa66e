import { useMemo } from "react";
import type { FileDiff } from "@/api/reviews";
import { toast } from "@/ui/Toast";
import { COMMENT_CHARS } from "../CommentForm";
import type { Composer } from "../useComposer";
import { type Anchor, anchorAt, anchorOf } from "./anchors";
import type { Line, Side } from "./lines";

/** The composer, in terms of lines. `onBusy` shows the comment that is in the way of a new one. */
export function useWriting(composer: Composer, onBusy: () => void) {
  // Each keystroke reads the draft anew, which must not lay the diff out anew.
  const stored = JSON.stringify(composer.anchor && anchorOf({ anchor: composer.anchor }));
  const anchor = useMemo(() => JSON.parse(stored) as Anchor | null, [stored]);

  function comment(file: FileDiff, lines: Line[], side?: Side, widened = false) {
    if (!composer.allowed) return;
    const wanted = anchorAt(file.path, lines, side);
    if (widened && anchor?.path === file.path && composer.kind === "comment") composer.move(wanted);
    else if (!composer.begin(wanted)) onBusy();
  }

  function suggest(file: FileDiff, chosen: Line[]) {
    const lines = chosen.filter((line) => line.new !== null);
    const text = lines.map((line) => line.text).join("\n");
    if (lines.length === 0) toast("Choose lines of the new file to replace.");
    else if (text.length > COMMENT_CHARS) toast("That is too long to replace. Take fewer lines.");
    else if (lines[0]?.hunk !== lines.at(-1)?.hunk) toast("Choose lines that follow each other.");
    else if (!composer.begin(anchorAt(file.path, lines), "replace", text)) onBusy();
  }

  return { anchor, comment, suggest };
}
