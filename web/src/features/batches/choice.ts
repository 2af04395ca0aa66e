/** What the person has made of a row. It is the ask's own draft, so its card shows the same edit. */

import type { Verdict } from "@/api/asks";
import type { BatchRow } from "@/api/batches";
import { changesBetween } from "@/features/arguments/changes";
import { type Editing, isValid } from "@/features/arguments/edit";
import { draftNames } from "@/lib/drafts";
import type { JsonObject } from "@/lib/json";

export interface RowDraft {
  /** Null until it is edited. */
  args: JsonObject | null;
  typed: Editing["typed"];
  instead: "reject" | "respond" | null;
  message: string;
  /** Null until the person ticks or unticks it. */
  ticked: boolean | null;
}

export const UNTOUCHED: RowDraft = {
  args: null,
  typed: {},
  instead: null,
  message: "",
  ticked: null,
};

export const draftOf = ({ ask }: BatchRow) => draftNames.ask(ask.thread_id, ask.id);

export function choiceOf({ ask, odd }: BatchRow, draft: RowDraft) {
  const editing = { args: draft.args ?? ask.args ?? {}, typed: draft.typed };
  const edited = changesBetween(ask.args ?? {}, editing.args).length > 0;
  const verdict: Verdict =
    draft.instead === "reject"
      ? { decision: "reject", message: draft.message.trim() || null }
      : edited
        ? { decision: "edit", args: editing.args }
        : { decision: "approve" };
  const possible = ask.allowed.includes(verdict.decision);
  const ticked = possible && (draft.ticked ?? (!odd && draft.instead !== "respond"));
  const valid = verdict.decision === "reject" || isValid(editing);
  return { editing, edited, verdict, possible, ticked, valid };
}
