import { useChangePreferences } from "@/api/preferences";
import { draftNames, useDraft } from "@/lib/drafts";
import { isSubmit, SUBMIT_KEYS } from "@/lib/keys";
import { useMe } from "@/people";
import { Button } from "@/ui/Button";
import { TextArea } from "@/ui/fields";
import { ErrorNotice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";

const UNTOUCHED: { text: string | null } = { text: null };

export function Instructions({ saved }: { saved: string }) {
  const { alone } = useMe();
  const { draft, change, discard } = useDraft(`${draftNames.all}instructions`, UNTOUCHED);
  const save = useChangePreferences();
  const text = draft.text ?? saved;
  const changed = text !== saved;

  function submit(event: { preventDefault(): void }) {
    event.preventDefault();
    if (!changed || save.isPending) return;
    save.mutate(
      { instructions: text },
      {
        onSuccess() {
          discard();
          toast("Standing instructions saved.");
        },
      },
    );
  }

  return (
    <form className="stack" onSubmit={submit}>
      <div>
        <h2>Standing instructions</h2>
        <p className="soft">
          The model reads these before every thread: who you are, and how you like things done.
          {!alone && " They are the team’s, and hold in everyone’s threads."}
        </p>
      </div>
      <TextArea
        aria-label="Standing instructions"
        placeholder="I run sales at a furniture maker. Write in British English, and keep it short."
        rows={5}
        value={text}
        readOnly={save.isPending}
        onChange={(event) => change({ text: event.target.value })}
        onKeyDown={(event) => isSubmit(event) && submit(event)}
      />
      <ErrorNotice error={changed ? save.error : null} />
      <div className="cluster">
        <Button
          type="submit"
          look="primary"
          keys={SUBMIT_KEYS}
          disabled={!changed}
          busy={save.isPending}
        >
          Save
        </Button>
        {changed && (
          <Button look="quiet" onClick={discard}>
            Discard changes
          </Button>
        )}
      </div>
    </form>
  );
}
