import { useMutation } from "@tanstack/react-query";
import type { SyntheticEvent } from "react";
import { grantFolder } from "@/api/folders";
import { draftNames, useDraft } from "@/lib/drafts";
import { Button } from "@/ui/Button";
import { Choices } from "@/ui/Choices";
import { Input } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { ErrorNotice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";
import { ACCESS } from "./access";

const BLANK = { path: "", write: false };

export function GrantForm({ personId }: { personId: string }) {
  const { draft, change, discard } = useDraft(`${draftNames.all}folder`, BLANK);
  const grant = useMutation({
    mutationFn: grantFolder,
    onSuccess() {
      discard();
      toast("Folder granted.");
    },
  });
  // File managers copy a path with quotes round it.
  const path = draft.path.trim().replace(/^(["'])(.*)\1$/, "$2");

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (path && !grant.isPending) grant.mutate({ path, write: draft.write, person_id: personId });
  }

  return (
    <form className="stack" onSubmit={submit}>
      <h2>Grant a folder</h2>
      <Labelled label="Its path, on the machine where Laterbox runs">
        {(id) => (
          <Input
            id={id}
            placeholder="~/Documents/Reports"
            autoCapitalize="off"
            spellCheck={false}
            value={draft.path}
            onChange={({ target }) => change({ path: target.value })}
          />
        )}
      </Labelled>
      <Choices
        label="What the agent may do there"
        choices={ACCESS}
        value={draft.write ? "write" : "read"}
        onChange={(access) => change({ write: access === "write" })}
      />
      <ErrorNotice error={grant.variables?.path === path ? grant.error : null} />
      <div>
        <Button type="submit" look="primary" disabled={!path} busy={grant.isPending}>
          Grant
        </Button>
      </div>
    </form>
  );
}
