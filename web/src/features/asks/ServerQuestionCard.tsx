import css from "@/features/arguments/fields.module.css";
import { draftNames, useDraft } from "@/lib/drafts";
import { type JsonObject, member } from "@/lib/json";
import { SUBMIT_KEYS } from "@/lib/keys";
import { Button } from "@/ui/Button";
import { CodeBlock, Exact } from "@/ui/Exact";
import { Card, type CardProps } from "./Card";
import { ServerFormField } from "./ServerFormField";
import { type Entered, fieldsOf, valuesOf } from "./serverForm";
import { useDecide } from "./useDecide";

const BLANK: { entered: JsonObject } = { entered: {} };

/** The host is the browser's own reading of the address, in which look-alike letters show. */
function Visit({ url }: { url: string }) {
  const address = URL.canParse(url) ? new URL(url) : null;
  return (
    <>
      <CodeBlock>{url}</CodeBlock>
      {address && /^https?:$/.test(address.protocol) && (
        <p>
          <a href={address.href} target="_blank" rel="noreferrer">
            Open {address.host}
          </a>{" "}
          if you trust that site, and press Done when you have finished there.
        </p>
      )}
    </>
  );
}

export function ServerQuestionCard({ ask, thread, alone }: CardProps) {
  const { draft, change } = useDraft(draftNames.ask(thread.id, ask.id), BLANK);
  const { decide, busy, error } = useDecide(ask, thread, alone);
  const fields = fieldsOf(ask.input_schema);
  const isForm = fields.length > 0;
  const picks = ask.options.map(({ label }) => label);

  function submit() {
    const answer = isForm ? { args: valuesOf(fields, draft.entered) } : { picks };
    decide({ decision: "respond", ...answer });
  }

  const buttons = (
    <>
      <Button look="primary" keys={SUBMIT_KEYS} busy={busy} onClick={submit}>
        {isForm ? "Send answer" : picks[0]}
      </Button>
      <Button busy={busy} onClick={() => decide({ decision: "reject" })}>
        Decline
      </Button>
    </>
  );

  return (
    <Card {...{ ask, alone, error, buttons }} onSubmit={submit}>
      {ask.url && <Visit url={ask.url} />}
      {isForm && (
        <div className={css.members}>
          {fields.map((field) => (
            <ServerFormField
              key={field.name}
              field={field}
              value={(member(draft.entered, field.name) ?? field.initial) as Entered}
              onChange={(value) => change({ entered: { ...draft.entered, [field.name]: value } })}
            />
          ))}
        </div>
      )}
      <p className="soft">
        <Exact>{ask.why}</Exact>
        {isForm && " Never put a password or a key in a form."}
      </p>
    </Card>
  );
}
