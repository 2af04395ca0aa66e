import { useId } from "react";
import { useSendMessage } from "@/api/threads";
import type { Thread } from "@/api/types";
import { isWorking } from "@/features/thread/status";
import { draftNames } from "@/lib/drafts";
import { SUBMIT_KEYS } from "@/lib/keys";
import { Button } from "@/ui/Button";
import { TextArea } from "@/ui/fields";
import { ErrorNotice } from "@/ui/Notice";
import { AttachButton, Attachments } from "./Attachments";
import { pasteFiles } from "./incomingFiles";
import css from "./Reply.module.css";
import { submitsWith } from "./submitsWith";
import { ThreadModel } from "./ThreadModel";
import { useMessageDraft } from "./useMessageDraft";

function consequence(thread: Thread, withdrawn: number): string | null {
  if (withdrawn > 0) {
    const what = withdrawn === 1 ? "the open request" : `the ${withdrawn} open requests`;
    const which = withdrawn < thread.wanted.length ? "that the agent stopped on" : "above";
    return `Sending this withdraws ${what} ${which}. Nothing that waits for approval will run.`;
  }
  if (thread.wanted.length > 0) return "What the agent asked above stays open.";
  return isWorking(thread) ? "The agent reads this before its next step." : null;
}

export function Reply({ thread, onSent }: { thread: Thread; onSent(): void }) {
  const message = useMessageDraft(draftNames.reply(thread.id));
  const { draft, empty, ready, attachments } = message;
  const send = useSendMessage(thread.id);
  const withdrawn = thread.wanted.filter(({ stops }) => stops).length;
  const hint = empty ? null : consequence(thread, withdrawn);
  const hintId = useId();

  function submit() {
    if (!ready || send.isPending) return;
    // Unlike mutate's callbacks, this also runs if the person has moved on to another thread.
    send.mutateAsync({ text: draft.text, attachments, key: draft.key }).then(
      () => {
        message.discard();
        onSent();
      },
      () => undefined,
    );
  }

  return (
    <form className={css.reply} {...submitsWith(submit)}>
      <ErrorNotice error={send.error} />
      <Attachments message={message} sending={send.isPending} />
      {hint && (
        <p id={hintId} className={css.hint} data-warns={withdrawn > 0}>
          {hint}
        </p>
      )}
      <div className={css.box}>
        <div className={css.text}>
          <TextArea
            bare
            aria-label="Message"
            aria-describedby={hint ? hintId : undefined}
            placeholder={isWorking(thread) ? "Steer the agent…" : "Write a reply…"}
            value={draft.text}
            readOnly={send.isPending}
            onChange={(event) => message.change({ text: event.target.value })}
            onPaste={(event) => send.isPending || pasteFiles(event, message.attach)}
          />
        </div>
        <ThreadModel thread={thread} />
        <AttachButton message={message} sending={send.isPending} />
        <Button
          type="submit"
          look={ready ? "primary" : "plain"}
          keys={ready ? SUBMIT_KEYS : undefined}
          disabled={!ready}
          busy={send.isPending}
        >
          Send
        </Button>
      </div>
    </form>
  );
}
