import { useState } from "react";
import { addServer, addSnippet } from "@/api/serverEntries";
import { Choices } from "@/ui/Choices";
import { FormDialog } from "@/ui/FormDialog";
import { Input, TextArea } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { toast } from "@/ui/Toast";
import { BLANK, type Draft, fieldsOf, isComplete } from "./draft";
import { EntryFields, KINDS } from "./EntryFields";
import css from "./editing.module.css";

const WAYS = [...KINDS, { value: "snippet", text: "JSON from a README" }] as const;

interface Props {
  /** The name of a plugin's server that came without an address. */
  inPlaceOf?: string;
  onClose(): void;
}

export function AddDialog({ inPlaceOf, onClose }: Props) {
  const [name, setName] = useState(inPlaceOf ?? "");
  const [draft, setDraft] = useState<Draft>(inPlaceOf ? { ...BLANK, kind: "address" } : BLANK);
  const [snippet, setSnippet] = useState("");
  const [pasting, setPasting] = useState(false);
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });

  function choose(way: (typeof WAYS)[number]["value"]) {
    setPasting(way === "snippet");
    if (way !== "snippet") change({ kind: way });
  }

  async function add() {
    const added = pasting
      ? (await addSnippet(snippet, name)).items
      : [await addServer(name, fieldsOf(draft))];
    toast(`Added ${added.map((each) => each.name).join(", ")}. Nothing runs until you trust it.`);
  }

  return (
    <FormDialog
      title="Add a server"
      action="Add"
      incomplete={pasting ? !snippet.trim() : !(name.trim() && isComplete(draft))}
      onSubmit={add}
      onClose={onClose}
    >
      <div className={`${css.form} stack`}>
        <Choices
          label="What you have"
          choices={WAYS}
          value={pasting ? "snippet" : draft.kind}
          onChange={choose}
        />
        <Labelled label="Name">
          {(id) => (
            <Input
              id={id}
              placeholder={pasting ? "As the JSON names it" : "files"}
              spellCheck={false}
              autoCapitalize="off"
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          )}
        </Labelled>
        {pasting ? (
          <Snippet text={snippet} onChange={setSnippet} />
        ) : (
          <EntryFields draft={draft} onChange={change} />
        )}
      </div>
    </FormDialog>
  );
}

function Snippet({ text, onChange }: { text: string; onChange(text: string): void }) {
  return (
    <>
      <Labelled label="JSON">
        {(id) => (
          <TextArea
            mono
            id={id}
            rows={8}
            placeholder={'{"mcpServers": {"NAME": {"command": …}}}'}
            value={text}
            onChange={(event) => onChange(event.target.value)}
          />
        )}
      </Labelled>
      <p className="soft">
        Keys go to the secret store. Where the README has only a placeholder for one, you can give
        it afterwards.
      </p>
    </>
  );
}
