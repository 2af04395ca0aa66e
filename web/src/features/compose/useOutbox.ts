import { type Sending, useSend } from "@/api/asks";
import { hasStatus } from "@/api/http";
import type { Ask, Thread } from "@/api/types";
import { useAfterAnswer } from "@/features/asks/useDecide";
import { draftNames } from "@/lib/drafts";
import { plural } from "@/lib/format";
import { toast, toastError } from "@/ui/Toast";
import { consequence, overtaken } from "./consequence";
import { useStaged } from "./staged";
import { useMessageDraft } from "./useMessageDraft";

export type Outbox = ReturnType<typeof useOutbox>;

function leftBy(answers: Sending["answers"], asks: Ask[]): Ask[] {
  return asks.filter(({ id }) => !answers.some(({ ask_id }) => ask_id === id));
}

/** A thread's one Send: the words and files of the reply box, and all that is staged. */
export function useOutbox(thread: Thread, asks: Ask[], onSent: () => void) {
  const message = useMessageDraft(draftNames.reply(thread.id));
  const staged = useStaged(thread.id, asks);
  const moveOn = useAfterAnswer(thread);
  const { draft, empty, attachments } = message;
  const answers = staged.map(({ answer }) => answer);
  const problem = staged.find((each) => each.problem)?.problem;
  const hasFiles = attachments.length + message.uploads.length > 0;
  const ready = !problem && (message.ready || (staged.length > 0 && !hasFiles));

  const withdrawnBy = ({ answers, text }: Sending, open: Ask[]) =>
    text === null ? [] : overtaken(thread, leftBy(answers, open), answers.length > 0);

  const { mutate, isPending, error } = useSend(thread.id, {
    mayGoWithout: (wanted, rest, open) =>
      withdrawnBy(rest, open).every(({ id }) =>
        withdrawnBy(wanted, wanted.shown).some((a) => a.id === id),
      ),
    async onSent(sent, wanted) {
      if (sent.text !== null) message.discard();
      onSent();
      const dropped = wanted.answers.length - sent.answers.length;
      const settled = [
        ...wanted.answers.map(({ ask_id }) => ask_id),
        ...withdrawnBy(sent, sent.shown).map(({ id }) => id),
      ];
      const last = sent.shown.every(({ id }) => settled.includes(id));
      if (sent.answers.length > 0) await moveOn("respond", settled, last);
      if (dropped > 0) toast(`Sent, without ${plural(dropped, "answer")} no longer asked for.`);
    },
    onError: (failure) => hasStatus(failure, 409) && toastError(failure),
  });

  function send() {
    if (!ready || isPending) return;
    // An ask takes one answer whatever is sent, so only words need a key.
    const words = empty ? { text: null } : { text: draft.text, key: draft.key };
    mutate({ answers, attachments, shown: asks, ...words });
  }

  const effect = empty ? null : consequence(thread, leftBy(answers, asks), answers.length > 0);
  return {
    message,
    staged,
    ready,
    send,
    sending: isPending,
    error: hasStatus(error, 409) ? null : error,
    hint: problem ? { text: problem, warns: true } : effect,
  };
}
