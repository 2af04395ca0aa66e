import { useMutation } from "@tanstack/react-query";
import { type SyntheticEvent, useState } from "react";
import {
  type LedgerWebhook,
  removeWebhook,
  setWebhook,
  setWebhookContent,
  testWebhook,
  useLedgerWebhook,
} from "@/api/ledger";
import { plural } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Check } from "@/ui/Check";
import { Copyable } from "@/ui/Copyable";
import { Dialog, DialogActions } from "@/ui/Dialog";
import { Fact, Facts } from "@/ui/Facts";
import { FormDialog } from "@/ui/FormDialog";
import { LabelledInput } from "@/ui/Labelled";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import { Time } from "@/ui/Time";

const CONTENT =
  "Arguments, details and the policy’s texts. Deleting a thread cannot take them back.";

export function WebhookDialog({ onClose }: { onClose(): void }) {
  const query = useLedgerWebhook();
  const [secret, setSecret] = useState<string | null>(null);
  const [replacing, setReplacing] = useState(false);
  const hook = query.data;

  function body() {
    if (!hook) return <NotLoaded what="the webhook" query={query} />;
    if (secret) {
      return (
        <div className="stack">
          <p>It is shown only this once. The receiver checks each line’s signature with it.</p>
          <Copyable name="Secret">{secret}</Copyable>
          <DialogActions>
            <Button look="primary" onClick={() => setSecret(null)}>
              I have copied it
            </Button>
          </DialogActions>
        </div>
      );
    }
    if (hook.state !== "off" && !replacing)
      return <State hook={hook} onReplace={() => setReplacing(true)} />;
    return (
      <Address
        withContent={hook.content}
        onSet={(made) => {
          setSecret(made.secret);
          setReplacing(false);
        }}
      />
    );
  }

  return (
    <Dialog title="Send the ledger to another system" wide onClose={onClose}>
      {body()}
    </Dialog>
  );
}

function Address({
  withContent,
  onSet,
}: {
  withContent: boolean;
  onSet(made: LedgerWebhook): void;
}) {
  const [url, setUrl] = useState("");
  const [content, setContent] = useState(withContent);
  const [fromStart, setFromStart] = useState(false);
  const { mutate, error, isPending } = useMutation({
    mutationFn: setWebhook,
    onSuccess: onSet,
    gcTime: 0,
  });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!isPending) mutate({ url, content, from_start: fromStart });
  }

  return (
    <form className="stack" onSubmit={submit}>
      <p>Each line is posted to this address, in order, signed as Standard Webhooks says.</p>
      <LabelledInput
        label="Address"
        placeholder="https://"
        value={url}
        onChange={({ target }) => setUrl(target.value)}
      />
      <Check label="Include content" checked={content} onChange={setContent}>
        {CONTENT}
      </Check>
      <Check label="Send the earlier lines too" checked={fromStart} onChange={setFromStart}>
        The receiver can then verify the whole chain.
      </Check>
      <ErrorNotice error={error} />
      <DialogActions>
        <Button type="submit" look="primary" disabled={!url.trim()} busy={isPending}>
          Start sending
        </Button>
      </DialogActions>
    </form>
  );
}

function State({ hook, onReplace }: { hook: LedgerWebhook; onReplace(): void }) {
  const [removing, setRemoving] = useState(false);
  const test = useMutation({ mutationFn: testWebhook });
  const change = useMutation({ mutationFn: setWebhookContent });
  return (
    <div className="stack">
      <Facts>
        <Fact name="Address">
          <code>{hook.address}</code>
        </Fact>
        <Fact name="State">
          {hook.state === "failing" ? (
            <Badge tone="amber">Failing</Badge>
          ) : (
            <Badge tone="green">On</Badge>
          )}{" "}
          {hook.waiting > 0 ? `${plural(hook.waiting, "line")} waiting` : "Nothing is waiting"}
        </Fact>
        {hook.last_sent_at && (
          <Fact name="Last sent">
            <Time at={hook.last_sent_at} as="moment" />
          </Fact>
        )}
        {hook.last_error_at && (
          <Fact name="Last error">
            <Time at={hook.last_error_at} as="moment" /> · {hook.last_error}
          </Fact>
        )}
        {hook.retry_at && (
          <Fact name="Next try">{new Date(hook.retry_at).toLocaleTimeString()}</Fact>
        )}
      </Facts>
      <Check
        label="Include content"
        checked={change.isPending ? change.variables : hook.content}
        onChange={change.mutate}
      >
        {CONTENT}
      </Check>
      {test.isSuccess && <Notice tone="green">The test arrived.</Notice>}
      <ErrorNotice error={test.error ?? change.error} />
      <DialogActions>
        <Button onClick={() => setRemoving(true)}>Remove</Button>
        <Button onClick={onReplace}>New address or secret</Button>
        <Button look="primary" busy={test.isPending} onClick={() => test.mutate()}>
          Send a test
        </Button>
      </DialogActions>
      {removing && (
        <FormDialog
          title="Remove the webhook?"
          action="Stop sending"
          danger
          onSubmit={removeWebhook}
          onClose={() => setRemoving(false)}
        >
          <p>Its address and its secret are forgotten. Lines that wait are not sent.</p>
        </FormDialog>
      )}
    </div>
  );
}
