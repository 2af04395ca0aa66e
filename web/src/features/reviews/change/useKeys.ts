import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ChevronsDown,
  ChevronsUp,
  FileCheck,
  FileDown,
  FileUp,
  MessageSquarePlus,
  Replace,
  UnfoldVertical,
  X,
} from "lucide-react";
import { type Command, useCommands } from "@/lib/commands";
import { useCan } from "@/people";
import {
  anyStop,
  type Cursor,
  changeStop,
  extended,
  fileStop,
  itemAt,
  nextStop,
  type Stop,
} from "./cursor";
import type { Item, Layout } from "./layout";
import type { Rows } from "./useRows";

interface Wanted {
  layout: Layout;
  rows: Rows;
  split: boolean;
  cursor: Cursor | null;
  select(cursor: Cursor | null): void;
  comment(item: Item): void;
  suggest(): void;
  mark(item: Item): void;
  fold(item: Item): void;
}

export function useKeys({ layout, rows, split, cursor, select, ...act }: Wanted): void {
  const at = layout.places.get(cursor?.to ?? "");
  const side = cursor?.side ?? "new";
  /** A cursor that the reader has scrolled away from is left behind. */
  const here = () => (at !== undefined && rows.attends(at) ? at : null);

  function move(by: 1 | -1, stop: Stop, extend = false) {
    const from = here();
    const to = nextStop(layout, from ?? (by > 0 ? rows.first - 1 : rows.last + 1), by, stop);
    if (!to) return;
    const wider = extend && cursor && from !== null && extended(layout, cursor, to.key);
    if (wider === null && itemAt(layout, cursor?.to)?.kind !== "file") return;
    select(wider || { from: to.key, to: to.key, side });
    rows.reveal(to.key, stop !== anyStop);
  }
  const moves = (label: string, icon: Command["icon"], keys: string, run: () => void) => {
    return { label, icon, keys, run, repeats: true };
  };
  /** On what the cursor is on, or else on the file that is in sight. */
  const on = (deed: (item: Item) => void) => () => {
    const item = layout.items[here() ?? rows.stuck];
    if (item) deed(item);
  };

  useCommands("This review", [
    moves("Next line", ArrowDown, "j", () => move(1, anyStop)),
    moves("Previous line", ArrowUp, "k", () => move(-1, anyStop)),
    moves("Select down", ArrowDown, "J", () => move(1, anyStop, true)),
    moves("Select up", ArrowUp, "K", () => move(-1, anyStop, true)),
    moves("Next change", ChevronsDown, "n", () => move(1, changeStop)),
    moves("Previous change", ChevronsUp, "p", () => move(-1, changeStop)),
    moves("Next file", FileDown, "]", () => move(1, fileStop)),
    moves("Previous file", FileUp, "[", () => move(-1, fileStop)),
    ...(useCan("work")
      ? [
          { label: "Comment", icon: MessageSquarePlus, keys: "c", run: on(act.comment) },
          { label: "Suggest a replacement", icon: Replace, keys: "C", run: act.suggest },
        ]
      : []),
    { label: "Mark the file reviewed, or not", icon: FileCheck, keys: "x", run: on(act.mark) },
    { label: "Fold or unfold", icon: UnfoldVertical, keys: "o", run: on(act.fold) },
    ...(cursor
      ? [{ label: "Let go of the lines", icon: X, keys: "Escape", run: () => select(null) }]
      : []),
    ...(cursor && split
      ? [
          moves("Old side", ArrowLeft, "h", () => select({ ...cursor, side: "old" })),
          moves("New side", ArrowRight, "l", () => select({ ...cursor, side: "new" })),
        ]
      : []),
  ]);
}
