import { useMemo, useState } from "react";
import type { Verdict } from "@/api/asks";
import { useSay } from "@/features/approvers/useSay";
import { ArgumentForm } from "@/features/arguments/ArgumentForm";
import { ArgumentList } from "@/features/arguments/ArgumentList";
import { changesBetween } from "@/features/arguments/changes";
import { type Editing, isValid } from "@/features/arguments/edit";
import { hasPreview, Preview } from "@/features/arguments/Preview";
import { Marks, standing } from "@/features/attention/Marks";
import { useConfirming } from "@/features/attention/useConfirming";
import { ProposedSchedule, SCHEDULE_TASK } from "@/features/automations/ProposedSchedule";
import { AllowAgain } from "@/features/rules/AllowAgain";
import { WhyAsked } from "@/features/rules/RuleName";
import { draftNames, useDraft } from "@/lib/drafts";
import { plural } from "@/lib/format";
import { mayBeRounded } from "@/lib/json";
import { SUBMIT_KEYS } from "@/lib/keys";
import { useMe } from "@/people";
import { Button } from "@/ui/Button";
import { CodeBlock, Exact } from "@/ui/Exact";
import { TextArea } from "@/ui/fields";
import { Notice } from "@/ui/Notice";
import css from "./ApprovalCard.module.css";
import { Card, type CardProps } from "./Card";
import { useDecide } from "./useDecide";

type Alternative = "reject" | "respond";

interface Draft extends Editing {
  asJson: boolean;
  /** What the person is doing instead of approving, and their words for it. */
  instead: Alternative | null;
  message: string;
}

const ALTERNATIVES = {
  reject: {
    label: "Reason",
    placeholder: "Why not? The agent reads this. (Optional)",
    button: "Reject",
  },
  respond: {
    label: "Reply",
    placeholder: "The action will not run. The agent gets your words instead.",
    button: "Send reply",
  },
};

export function ApprovalCard({ ask, thread, alone }: CardProps) {
  const blank = useMemo<Draft>(
    () => ({ args: ask.args ?? {}, typed: {}, asJson: false, instead: null, message: "" }),
    [ask.args],
  );
  const { draft, change } = useDraft(draftNames.ask(thread.id, ask.id), blank);
  const { decide, busy, error } = useDecide(ask, thread, alone);
  const say = useSay(ask, () => change({ args: blank.args, typed: {} }));
  const actsForMe = useMe().id === thread.acts_for_id;
  const [describing, setDescribing] = useState(false);

  const { instead, asJson } = draft;
  const rounded = mayBeRounded(blank.args);
  const editable = ask.allowed.includes("edit") && !rounded;
  const edits = changesBetween(blank.args, draft.args).length;
  const valid = isValid(draft);
  const asItIs = ask.allowed.includes("approve");
  const previewed = hasPreview(ask);
  const [opened, setOpened] = useState(edits > 0 || !asItIs);
  const editing = editable && (opened || !valid || !previewed);
  const message = draft.message.trim() || null;
  const confirming = useConfirming(ask, edits > 0 ? draft.args : null);
  const marks = standing(ask.marks, blank.args, draft.args);
  const inFields = editing ? !asJson : !previewed;
  const ready = instead
    ? instead === "reject" || message !== null
    : valid &&
      confirming.met &&
      (edits > 0 ? say.mayEdit : say.mayApprove) &&
      ask.allowed.includes(edits > 0 ? "edit" : "approve");

  const approval: Verdict =
    edits > 0 ? { decision: "edit", args: draft.args } : { decision: "approve" };

  function submit() {
    if (!ready) return confirming.focus();
    if (instead) decide({ decision: instead, message });
    else decide({ ...approval, confirm: confirming.confirm });
  }

  const offer = (alternative: Alternative) =>
    ask.allowed.includes(alternative) ? () => change({ instead: alternative }) : undefined;
  const [reject, respond] = [offer("reject"), offer("respond")];
  const unedited = say.given ? "You have approved" : asItIs ? "Approve" : "Approve once edited";
  const approveLabel = edits > 0 ? `Approve with ${plural(edits, "edit")}` : unedited;

  const buttons = ask.allowed.length > 0 && (
    <>
      {(instead || asItIs || editable) && (
        <Button
          look={!instead && ask.risk === "destructive" ? "danger" : "primary"}
          keys={SUBMIT_KEYS}
          disabled={!ready}
          busy={busy}
          onClick={submit}
        >
          {instead ? ALTERNATIVES[instead].button : approveLabel}
        </Button>
      )}
      {instead && <Button onClick={() => change({ instead: null })}>Back</Button>}
      {!instead && reject && (
        <Button keys="R" onClick={reject}>
          Reject
        </Button>
      )}
      {!instead && respond && <Button onClick={respond}>Reply instead</Button>}
      {!instead && asItIs && actsForMe && !ask.approving && (
        <AllowAgain
          {...{ ask, busy, error }}
          edited={edits > 0 ? draft.args : null}
          disabled={!ready}
          onGrant={(grant) => decide({ ...approval, grant })}
        />
      )}
    </>
  );

  const prompt = !instead ? (
    say.warning || confirming.field
  ) : (
    <TextArea
      key={instead}
      autoFocus
      aria-label={ALTERNATIVES[instead].label}
      placeholder={ALTERNATIVES[instead].placeholder}
      rows={2}
      value={draft.message}
      onChange={(event) => change({ message: event.target.value })}
      onKeyDown={(event) => event.key === "Escape" && change({ instead: null })}
    />
  );

  return (
    <Card {...{ ask, alone, error, prompt, buttons }} onSubmit={submit} onReject={reject}>
      {rounded && (
        <Notice tone="amber">
          This browser rounds very large numbers. To see them exactly or to edit, use a newer one.
        </Notice>
      )}
      {ask.tool === SCHEDULE_TASK && ask.allowed.length > 0 && (
        <ProposedSchedule args={draft.args} />
      )}
      {previewed && <Preview ask={ask} args={draft.args} besideForm={editing} />}
      {editing && (
        <ArgumentForm
          schema={ask.input_schema}
          proposed={blank.args}
          editing={draft}
          marks={marks}
          onChange={change}
          asJson={asJson}
        />
      )}
      {!editable && !previewed && <ArgumentList args={blank.args} marks={marks} />}
      <Marks marks={marks.filter(({ argument }) => argument === null || !inFields)} />
      {ask.account && (
        <figure className={css.account}>
          <figcaption className="soft">
            {ask.agent}’s own account, which nothing has checked
          </figcaption>
          <blockquote>
            <Exact>{ask.account}</Exact>
          </blockquote>
        </figure>
      )}
      <div className={css.aside}>
        <p className="soft">
          <WhyAsked ask={ask} />
        </p>
        {ask.description && (
          <Button look="link" aria-expanded={describing} onClick={() => setDescribing(!describing)}>
            About this tool
          </Button>
        )}
        {editable && previewed && (
          <Button
            look="link"
            aria-expanded={editing}
            disabled={!valid}
            onClick={() => setOpened(!opened)}
          >
            Edit
          </Button>
        )}
        {editing && (
          <Button
            look="link"
            disabled={!valid}
            onClick={() => change({ asJson: !asJson, typed: {} })}
          >
            {asJson ? "Show as a form" : "Show as JSON"}
          </Button>
        )}
      </div>
      {describing && ask.description && <CodeBlock>{ask.description}</CodeBlock>}
    </Card>
  );
}
