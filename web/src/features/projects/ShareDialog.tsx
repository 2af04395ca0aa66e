import { useState } from "react";
import { changeProject, type Project } from "@/api/projects";
import { Options } from "@/features/asks/Options";
import { can, useMe, useNameOf, usePeople } from "@/people";
import { Ticks } from "@/ui/Choices";
import { FormDialog } from "@/ui/FormDialog";
import { Notice } from "@/ui/Notice";

export function ShareDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const me = useMe();
  const owner = useNameOf()(project.owner_id);
  const own = project.owner_id === me.id;
  const others = usePeople().filter(
    (each) => !each.removed_at && can(each, "read") && ![me.id, project.owner_id].includes(each.id),
  );
  const [sharing, setSharing] = useState(project.sharing);
  const [ticked, setTicked] = useState(project.member_ids);
  const chosen = others.map(({ id }) => id).filter((id) => ticked.includes(id));
  // An admin who manages another's project cannot put it out of their own sight.
  const members = sharing === "members" ? [...chosen, ...(own ? [] : [me.id])] : undefined;
  const options = [
    ...(own ? [{ value: "private", label: "Private", detail: "Only you" }] : []),
    { value: "members", label: "Chosen people", detail: own ? null : `Besides you and ${owner}` },
    { value: "everyone", label: "Everyone", detail: "Also those who join later, but no auditor" },
  ];
  const loses =
    sharing !== "everyone" &&
    (project.sharing === "everyone" || project.member_ids.some((id) => !members?.includes(id)));

  return (
    <FormDialog
      title={`Share “${project.name}”`}
      action="Save"
      incomplete={members?.length === 0}
      onSubmit={() => changeProject(project.id, { sharing, member_ids: members })}
      onClose={onClose}
    >
      <Options
        label="Who sees it"
        options={options}
        picks={[sharing]}
        onChange={([picked]) => setSharing(picked as Project["sharing"])}
      />
      {sharing === "members" && (
        <Ticks
          label="People"
          choices={others.map(({ id, name }) => ({ value: id, text: name }))}
          values={ticked}
          onChange={setTicked}
        />
      )}
      {sharing !== "private" && (
        <Notice tone="amber" title="They will see all of it">
          Every thread in it, past and future, with its files and whatever its agent read from your
          accounts and folders; also its decisions and automations. Members and admins can answer
          its asks, and so approve calls that run as you.
        </Notice>
      )}
      {loses && (
        <p className="soft">
          Those who leave keep only the threads that they started or were asked into, and any copies
          that they made.
        </p>
      )}
    </FormDialog>
  );
}
