import { useMemo } from "react";
import { addDecision, changeDecision, type ProjectDecision } from "@/api/decisions";
import { newIdempotencyKey } from "@/api/http";
import { ProjectField, useChosenProject } from "@/features/projects/ProjectField";
import { draftNames, useDraft } from "@/lib/drafts";
import { Button } from "@/ui/Button";
import { FormDialog } from "@/ui/FormDialog";
import { TextArea } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { Notice } from "@/ui/Notice";

const BLANK = { text: "", projectId: "", key: "" };

function Wording({ value, onChange }: { value: string; onChange(text: string): void }) {
  return (
    <Labelled label="What agents should follow">
      {(id) => (
        <TextArea
          id={id}
          rows={4}
          placeholder="Store money as whole cents, never as a float."
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Labelled>
  );
}

export function AddDecision({ onAdded, onClose }: { onAdded(): void; onClose(): void }) {
  const { draft, change, discard } = useDraft(`${draftNames.all}decision`, BLANK);
  const projectId = useChosenProject(draft.projectId);
  const write = (part: Partial<typeof BLANK>) => change({ ...part, key: newIdempotencyKey() });

  async function add() {
    await addDecision({ text: draft.text, project_id: projectId ?? null }, draft.key);
    discard();
    onAdded();
  }

  return (
    <FormDialog
      title="Add a decision"
      action="Add"
      incomplete={!draft.text.trim()}
      onSubmit={add}
      onClose={onClose}
    >
      <Wording value={draft.text} onChange={(text) => write({ text })} />
      <ProjectField value={projectId} onChange={(id) => write({ projectId: id })} />
    </FormDialog>
  );
}

export function EditDecision(props: { decision: ProjectDecision; onClose(): void }) {
  const { id, text } = props.decision;
  const saved = useMemo(() => ({ text, from: text }), [text]);
  const { draft, change, discard } = useDraft(`${draftNames.all}decision/${id}`, saved);
  return (
    <FormDialog
      title="Edit the decision"
      action="Save"
      incomplete={!draft.text.trim()}
      onSubmit={() => changeDecision(id, { text: draft.text }).then(discard)}
      onClose={props.onClose}
    >
      <Wording value={draft.text} onChange={(typed) => change({ ...draft, text: typed })} />
      {draft.from !== text && draft.text.trim() !== text && (
        <Notice tone="amber" title="It was reworded while you were editing. It now says:">
          {text}
        </Notice>
      )}
      {draft.text !== text && (
        <div>
          <Button look="link" onClick={discard}>
            Discard changes
          </Button>
        </div>
      )}
    </FormDialog>
  );
}
