import { saveMemory } from "@/api/memories";
import { draftNames, useDraft } from "@/lib/drafts";
import { FormDialog } from "@/ui/FormDialog";
import { Input, TextArea } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";

const BLANK = { name: "", text: "" };

export function AddMemory({ onClose }: { onClose(): void }) {
  const { draft, change, discard } = useDraft(`${draftNames.all}memory`, BLANK);
  const name = draft.name.trim();
  return (
    <FormDialog
      title="Add a memory"
      action="Add"
      incomplete={!name || !draft.text.trim()}
      onSubmit={() => saveMemory(name, draft.text, null).then(discard)}
      onClose={onClose}
    >
      <Labelled label="Name">
        {(id) => (
          <Input
            id={id}
            placeholder="travel"
            value={draft.name}
            onChange={({ target }) => change({ name: target.value })}
          />
        )}
      </Labelled>
      <Labelled label="What to remember">
        {(id) => (
          <TextArea
            id={id}
            rows={5}
            placeholder="I take the train for any trip under five hours."
            value={draft.text}
            onChange={({ target }) => change({ text: target.value })}
          />
        )}
      </Labelled>
    </FormDialog>
  );
}
