import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useState } from "react";
import {
  changeRetention,
  previewRetention,
  type Retention,
  type RetentionChange,
  type RetentionPreview,
} from "@/api/care";
import css from "@/features/pace/pace.module.css";
import { plural } from "@/lib/format";
import { Button } from "@/ui/Button";
import { FormDialog } from "@/ui/FormDialog";
import { LabelledInput } from "@/ui/Labelled";
import { ErrorNotice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";

const KINDS = [
  ["trash_days", "The trash"],
  ["finished_days", "Finished threads"],
  ["archived_days", "Archived threads"],
  ["automation_days", "Automations’ threads"],
] as const;

export function Keeping({ saved }: { saved: Retention }) {
  const [change, setChange] = useState<RetentionChange>({});
  const [toll, setToll] = useState<RetentionPreview | null>(null);
  const shown = { ...saved, ...change };

  async function save() {
    await changeRetention(change);
    setChange({});
    toast("Retention saved.");
  }

  const attempt = useMutation({
    async mutationFn() {
      const preview = await previewRetention(change);
      if (preview.threads > 0) setToll(preview);
      else await save();
    },
  });

  function submit(event: FormEvent) {
    event.preventDefault();
    attempt.mutate();
  }

  return (
    <>
      <form className="stack" aria-label="Retention" onSubmit={submit}>
        <div>
          <h2>Days to keep</h2>
          <p className="soft">
            Counted from when a thread last changed, or was read or filed. It is then erased with
            its files; its ledger lines stay. Outside the trash, a thread that is pinned, snoozed,
            running or has an open ask is never erased.
          </p>
        </div>
        <div className={css.fields}>
          {KINDS.map(([name, label]) => (
            <LabelledInput
              key={name}
              label={label}
              type="number"
              min={1}
              max={36_500}
              placeholder={name === "trash_days" ? "7" : "For ever"}
              value={shown[name] ?? ""}
              readOnly={attempt.isPending}
              onChange={({ target: { value } }) =>
                setChange({ ...change, [name]: value === "" ? null : Number(value) })
              }
            />
          ))}
        </div>
        <label className="cluster">
          <input
            type="checkbox"
            checked={shown.erase_unread ?? false}
            disabled={attempt.isPending}
            onChange={({ target }) => setChange({ ...change, erase_unread: target.checked })}
          />
          Erase unread threads too
        </label>
        <ErrorNotice error={attempt.error} />
        <div className="cluster">
          <Button
            type="submit"
            disabled={Object.keys(change).length === 0}
            busy={attempt.isPending}
          >
            Save
          </Button>
        </div>
      </form>
      {toll && (
        <FormDialog
          title={`Erase ${plural(toll.threads, "thread")} now?`}
          action="Save and erase"
          danger
          onSubmit={save}
          onClose={() => setToll(null)}
        >
          {KINDS.filter(([name]) => toll.by_setting[name]).map(([name, label]) => (
            <p key={name}>
              {label}: {toll.by_setting[name]} kept for longer than{" "}
              {plural(toll.retention[name] ?? 0, "day")}.
            </p>
          ))}
          <p>This cannot be undone.</p>
        </FormDialog>
      )}
    </>
  );
}
