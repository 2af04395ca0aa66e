import { useState } from "react";
import { useConnected } from "@/api/agents";
import { handOver, type Outside } from "@/api/deliveries";
import { useProjects } from "@/api/projects";
import { Options } from "@/features/asks/Options";
import { Button } from "@/ui/Button";
import { FormDialog } from "@/ui/FormDialog";
import { Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";

interface Props {
  threadId: string;
  outside: Outside;
}

/** The way on for replies that wait for a conversation that has gone. */
export function HandOver({ threadId, outside }: Props) {
  const [choosing, setChoosing] = useState(false);
  if (outside.present || outside.undelivered === 0) return null;
  const replies = outside.undelivered === 1 ? "reply waits" : "replies wait";
  return (
    <>
      <Notice
        tone="amber"
        title={`This conversation of ${outside.label} has ended`}
        actions={<Button onClick={() => setChoosing(true)}>Hand to another…</Button>}
      >
        {`Your ${replies} until it is resumed, or you hand the thread to another.`}
      </Notice>
      {choosing && <Heirs {...{ threadId, outside }} onClose={() => setChoosing(false)} />}
    </>
  );
}

function Heirs({ threadId, outside, onClose }: Props & { onClose(): void }) {
  const present = useConnected();
  const projects = useProjects().data;
  const [picks, setPicks] = useState<string[]>([]);
  const isNear = ({ project_id }: { project_id: string }) => project_id === outside.project_id;
  const heirs = present.data?.toSorted((a, b) => Number(isNear(b)) - Number(isNear(a))) ?? [];
  const heir = heirs.find(({ id }) => picks.includes(id));
  const options = heirs.map(({ id, label, title, project_id, wakes }) => ({
    value: id,
    label: `${label} in ${projects?.find((each) => each.id === project_id)?.name ?? "its project"}`,
    detail: [title, !wakes && "does not wake by itself"].filter(Boolean).join(" · "),
  }));

  return (
    <FormDialog
      title="Hand this thread to another conversation"
      action="Hand over"
      incomplete={!heir}
      onSubmit={async () => heir && handOver(threadId, heir.id)}
      onClose={onClose}
    >
      {!present.data && <NotLoaded what="the conversations" query={present} />}
      {present.data?.length === 0 && (
        <p>No agent is connected now. Start one, and it will be listed here.</p>
      )}
      <Options label="Conversations" options={options} picks={picks} onChange={setPicks} />
      {heir && (
        <p className="soft">
          It gets the replies that wait, and can read the whole thread.
          {!heir.wakes && (
            <>
              {" "}
              Tell it to wait for a reply in thread <code>{threadId}</code>.
            </>
          )}
        </p>
      )}
    </FormDialog>
  );
}
