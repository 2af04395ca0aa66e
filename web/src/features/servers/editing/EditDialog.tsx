import { useState } from "react";
import { editServer, type ServerForm, useServerForm } from "@/api/serverEntries";
import { Choices } from "@/ui/Choices";
import { Dialog } from "@/ui/Dialog";
import { FormDialog } from "@/ui/FormDialog";
import { NotLoaded } from "@/ui/Placeholder";
import { toast } from "@/ui/Toast";
import { type Draft, draftOf, fieldsOf, isComplete } from "./draft";
import { EntryFields, KINDS } from "./EntryFields";
import css from "./editing.module.css";

interface Props {
  name: string;
  onClose(): void;
}

export function EditDialog({ name, onClose }: Props) {
  const query = useServerForm(name);
  if (query.data) return <Editor name={name} form={query.data} onClose={onClose} />;
  return (
    query.isError && (
      <Dialog title={`Edit ${name}`} onClose={onClose}>
        <NotLoaded what="its entry" query={query} />
      </Dialog>
    )
  );
}

function Editor({ name, form, onClose }: Props & { form: ServerForm }) {
  const [version] = useState(form.version);
  const [draft, setDraft] = useState(() => draftOf(form));
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });

  async function save() {
    const { state } = await editServer(name, version, fieldsOf(draft));
    toast(state === "untrusted" ? `Saved. ${name} waits for your trust.` : "Saved.");
  }

  return (
    <FormDialog
      title={`Edit ${name}`}
      action="Save"
      incomplete={!isComplete(draft)}
      onSubmit={save}
      onClose={onClose}
    >
      <div className={`${css.form} stack`}>
        <Choices
          label="How it is reached"
          choices={KINDS}
          value={draft.kind}
          onChange={(kind) => change({ kind })}
        />
        <EntryFields draft={draft} onChange={change} />
      </div>
    </FormDialog>
  );
}
