import { useState } from "react";
import { assign } from "@/api/asks";
import type { Ask } from "@/api/types";
import { can, usePeople } from "@/people";
import { FormDialog } from "@/ui/FormDialog";
import { Select } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { toast } from "@/ui/Toast";

export default function AssignDialog({ ask, onClose }: { ask: Ask; onClose(): void }) {
  const present = ask.assignee?.id ?? "";
  const [chosen, choose] = useState(present);
  const working = usePeople().filter((each) => !each.removed_at && can(each, "work"));
  const able = ask.approving && !ask.approving.problem ? ask.approving.open_to : working;

  async function submit() {
    const { assignee } = await assign(ask, chosen || null);
    toast(assignee ? `Assigned to ${assignee.name}.` : "It is assigned to nobody.");
  }

  return (
    <FormDialog
      title="Assign this ask"
      action={present && !chosen ? "Unassign" : "Assign"}
      incomplete={chosen === present}
      onSubmit={submit}
      onClose={onClose}
    >
      <Labelled label="It waits for">
        {(id) => (
          <Select id={id} value={chosen} onChange={({ target }) => choose(target.value)}>
            <option value="">Anyone who may answer it</option>
            {able.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name}
              </option>
            ))}
          </Select>
        )}
      </Labelled>
      <p className="soft">
        Whoever you choose is notified, and will see the whole thread, also after this ask is over.
      </p>
    </FormDialog>
  );
}
