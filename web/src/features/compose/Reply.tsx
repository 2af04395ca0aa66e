import { useId } from "react";
import { useSendMessage } from "@/api/threads";
import type { Thread } from "@/api/types";
import { isWorking } from "@/features/thread/status";
import { draftNames } from "@/lib/drafts";
import { isSubmit, SUBMIT_KEYS } from "@/lib/keys";
import { Button } from "@/ui/Button";
import { TextArea } from "@/ui/fields";
import { ErrorNotice } from "@/ui/Notice";
import css from "./Reply.module.css";
import { useMessageDraft } from "./useMessageDraft";

function consequence(thread: Thread): string | null {
  const open = thread.wanted.length;
  if (open > 0) {
    const what = open === 1 ? "the open request" : `the ${open} open requests`;
    return `Sending this withdraws ${what} above. Nothing that waits for approval will run.`;
  }
  return isWorking(thread) ? "The agent reads this before its next step." : null;
}

export function Reply({ thread, onSent }: { thread: Thread; onSent(): void }) {
  const { draft, empty, change, discard } = useMessageDraft(draftNames.reply(thread.id));
  const send = useSendMessage(thread.id);
  const hint = empty ? null : consequence(thread);
  const hintId = useId();

  function submit(event: { preventDefault(): void }) {
    event.preventDefault();
    if (empty || send.isPending) return;
    // Unlike mutate's callbacks, this also runs if the person has moved on to another thread.
    send.mutateAsync(draft).then(
      () => {
        discard();
        onSent();
      },
      () => undefined,
    );
  }

  return (
    <form className={css.reply} onSubmit={submit} onKeyDown={(e) => isSubmit(e) && submit(e)}>
      <ErrorNotice error={send.error} />
      {hint && (
        <p id={hintId} className={css.hint} data-warns={thread.wanted.length > 0}>
          {hint}
        </p>
      )}
      <div className={css.box}>
        <div className={css.text}>
          <TextArea
            bare
            aria-label="Message"
            aria-describedby={hint ? hintId : undefined}
            placeholder={isWorking(thread) ? "Steer the agent…" : "Write to this thread…"}
            value={draft.text}
            readOnly={send.isPending}
            onChange={(event) => change({ text: event.target.value })}
          />
        </div>
        <Button
          type="submit"
          look={empty ? "plain" : "primary"}
          keys={empty ? undefined : SUBMIT_KEYS}
          disabled={empty}
          busy={send.isPending}
        >
          Send
        </Button>
      </div>
    </form>
  );
}
