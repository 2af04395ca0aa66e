import { useState } from "react";
import { useThread } from "@/api/threads";
import type { Ask } from "@/api/types";
import { ChangeList } from "@/features/arguments/ChangeList";
import { changesBetween } from "@/features/arguments/changes";
import { useLoaded } from "@/lib/loaded";
import { useCan, useMe, useRights } from "@/people";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { Notice } from "@/ui/Notice";
import css from "./Course.module.css";
import { anyOf } from "./words";

const load = () => import("./AssignDialog");

/** A guest may pass on only what is assigned to them. */
function AssignButton({ ask, onClick }: { ask: Ask; onClick(): void }) {
  const me = useMe();
  const works = useCan("work");
  const thread = useThread(ask.thread_id).data;
  const rights = useRights();
  const may = ask.assignee?.id === me.id ? works : thread && rights(thread).work;
  if (!may) return null;
  return (
    <Button look="link" onClick={onClick}>
      Assign…
    </Button>
  );
}

/** Whom an ask waits for, and how far it has come. */
export function Course({ ask }: { ask: Ask }) {
  const me = useMe();
  const [assigning, setAssigning] = useState(false);
  const dialog = useLoaded(load, assigning);
  const Shown = assigning && dialog;
  const { approving, assignee, waits_for } = ask;
  if (me.alone && !approving) return null;
  const name = (each: { id: string; name: string }) => (each.id === me.id ? "you" : each.name);
  const whom = assignee
    ? `Assigned to ${name(assignee)}`
    : waits_for
      ? `Waits for ${anyOf(waits_for.map(name)) || "nobody"}`
      : "Not assigned";
  return (
    <div className={css.course}>
      {!me.alone && (
        <p className={css.whom}>
          <span className={waits_for ? undefined : "soft"}>
            <Exact>{whom}</Exact>
          </span>
          <AssignButton ask={ask} onClick={() => setAssigning(true)} />
        </p>
      )}
      {approving?.demands.map(({ rule, words, approvers }) => (
        <p key={rule} className={`${css.need} soft`}>
          <Exact>{words}</Exact>
          {approvers && ". They see the whole thread"}.
        </p>
      ))}
      {approving?.given.map((each) => (
        <p key={each.id}>
          <Badge tone="green">Approved</Badge> by <Exact>{name(each)}</Exact>
          {each.message && <Exact>{`: ${each.message}`}</Exact>}
        </p>
      ))}
      {approving?.edit && (
        <Notice tone="amber" title={`${approving.edit.by} edited what the agent proposed`}>
          <ChangeList changes={changesBetween(approving.edit.proposed_args, ask.args)} />
        </Notice>
      )}
      {approving?.problem && (
        <Notice tone="amber" title="Nobody can approve this">
          {approving.problem}
        </Notice>
      )}
      {approving?.advice && <Notice tone="amber">{approving.advice}</Notice>}
      {Shown && <Shown ask={ask} onClose={() => setAssigning(false)} />}
    </div>
  );
}
