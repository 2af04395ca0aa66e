import { ArgumentList } from "@/features/arguments/ArgumentList";
import { draftNames, useDraft } from "@/lib/drafts";
import { SUBMIT_KEYS } from "@/lib/keys";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { TextArea } from "@/ui/fields";
import { Card, type CardProps } from "./Card";
import css from "./QuestionCard.module.css";
import { useDecide } from "./useDecide";

const BLANK: { pick: string | null; message: string } = { pick: null, message: "" };

export function QuestionCard({ ask, thread, alone }: CardProps) {
  const { draft, change } = useDraft(draftNames.ask(thread.id, ask.id), BLANK);
  const { decide, busy, error } = useDecide(ask, thread, alone);
  const { pick } = draft;
  const message = draft.message.trim() || null;
  const ready = pick !== null || message !== null;
  const hasOptions = ask.options.length > 0;

  function submit() {
    if (ready) decide({ decision: "respond", picks: pick === null ? null : [pick], message });
  }

  const buttons = (
    <>
      <Button look="primary" keys={SUBMIT_KEYS} disabled={!ready} busy={busy} onClick={submit}>
        Send answer
      </Button>
      {ask.free_text && pick !== null && (
        <Button onClick={() => change({ pick: null })}>Clear choice</Button>
      )}
    </>
  );

  return (
    <Card {...{ ask, alone, error, buttons }} onSubmit={submit}>
      {!ask.stops && (
        <p className="soft">
          The agent went on without waiting. Your answer reaches it as a message.
        </p>
      )}
      {ask.topic !== "agent" && (
        <p>
          <Exact>{ask.why}</Exact>
        </p>
      )}
      {ask.topic === "unknown_outcome" && ask.args && (
        <div className={css.call}>
          <ArgumentList args={ask.args} />
        </div>
      )}
      {hasOptions && (
        <fieldset className={css.options} aria-label="Options">
          {ask.options.map(({ label, detail }) => (
            <label key={label} className={css.option}>
              <input
                type="radio"
                name={ask.id}
                checked={pick === label}
                onChange={() => change({ pick: label })}
              />
              <span className={css.words}>
                <Exact>{label}</Exact>{" "}
                {detail && (
                  <span className="soft">
                    <Exact>{detail}</Exact>
                  </span>
                )}
              </span>
              {label === ask.recommended && <Badge tone="green">Recommended</Badge>}
            </label>
          ))}
        </fieldset>
      )}
      {ask.free_text && (
        <TextArea
          aria-label="Your answer"
          placeholder={hasOptions ? "Something else, or a few words more…" : "Your answer…"}
          rows={hasOptions ? 1 : 3}
          value={draft.message}
          onChange={(event) => change({ message: event.target.value })}
        />
      )}
    </Card>
  );
}
