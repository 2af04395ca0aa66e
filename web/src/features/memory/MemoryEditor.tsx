import { useMutation } from "@tanstack/react-query";
import { hasStatus } from "@/api/http";
import { type Memory, saveMemory } from "@/api/memories";
import { HiddenCharacters } from "@/features/arguments/controls";
import { FileDiff } from "@/features/arguments/FileDiff";
import { draftNames, useDraft } from "@/lib/drafts";
import { isSubmit, SUBMIT_KEYS } from "@/lib/keys";
import { Button } from "@/ui/Button";
import { TextArea } from "@/ui/fields";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";

/** `version` is the one from which the person's text was begun. */
const UNTOUCHED: { text: string | null; version: string | null } = { text: null, version: null };

interface Props {
  name: string;
  /** Null if it has been deleted. */
  saved: Memory | null;
  onSaved(): void;
}

export function MemoryEditor({ name, saved, onSaved }: Props) {
  const { draft, change, discard } = useDraft(`${draftNames.all}memory/${name}`, UNTOUCHED);
  const present = saved?.version ?? null;
  const text = draft.text ?? saved?.text ?? "";
  const changed = text !== (saved?.text ?? "");
  const version = changed ? draft.version : present;
  const overtaken = version !== present;
  const save = useMutation({
    mutationFn: (replacing: string | null) => saveMemory(name, text, replacing),
    onSuccess() {
      discard();
      onSaved();
      toast("Memory saved.");
    },
  });
  const ready = changed && !overtaken && text.trim() !== "";

  function submit(event: { preventDefault(): void }) {
    event.preventDefault();
    if (ready && !save.isPending) save.mutate(version);
  }

  return (
    <form className="stack" onSubmit={submit}>
      {!saved && !changed && <Notice>This memory has been deleted.</Notice>}
      <TextArea
        aria-label="What to remember"
        rows={8}
        value={text}
        readOnly={save.isPending}
        onChange={({ target }) => change({ text: target.value, version })}
        onKeyDown={(event) => isSubmit(event) && submit(event)}
      />
      <HiddenCharacters text={text} />
      {overtaken && (
        <>
          <Notice tone="amber" title={`It was ${saved ? "changed" : "deleted"} while you wrote`}>
            Saving your text would do this:
          </Notice>
          <FileDiff path={name} before={saved?.text ?? null} after={text} />
        </>
      )}
      <ErrorNotice error={hasStatus(save.error, 409) ? null : save.error} />
      <div className="cluster">
        {overtaken ? (
          <Button look="primary" busy={save.isPending} onClick={() => save.mutate(present)}>
            Save mine anyway
          </Button>
        ) : (
          <Button
            type="submit"
            look="primary"
            keys={SUBMIT_KEYS}
            disabled={!ready}
            busy={save.isPending}
          >
            Save
          </Button>
        )}
        {changed && (
          <Button look="quiet" onClick={discard}>
            Discard changes
          </Button>
        )}
      </div>
    </form>
  );
}
