import { Folder, FolderX } from "lucide-react";
import type { Scope } from "@/api/listings";
import { useProjects } from "@/api/projects";
import { useCounts } from "@/api/threads";
import { paths } from "@/lib/paths";
import { can, useMe } from "@/people";
import { LinkButton } from "@/ui/Button";
import { Placeholder } from "@/ui/Placeholder";
import { PUT_AWAY, QUEUES } from "./queues";

export function EmptyQueue({ scope: { queue, projectId } }: { scope: Scope }) {
  const unread = useCounts().data?.unread ?? 0;
  const projects = useProjects().data;
  const me = useMe();
  if (projectId && projects?.every(({ id }) => id !== projectId)) {
    return (
      <Placeholder
        icon={FolderX}
        title="This project is not here"
        action={<LinkButton href={paths.queue("all")}>See all threads</LinkButton>}
      >
        It was deleted, {!me.alone && "it is not shared with you, "}or the address is wrong.
      </Placeholder>
    );
  }
  if (projectId) {
    return (
      <Placeholder icon={Folder} title="No threads in this project">
        {can(me, "work") && "Start a task here, or move a thread here from its menu."}
      </Placeholder>
    );
  }
  const { icon, empty, next } = QUEUES[queue];
  const onward = queue !== "unread" && !PUT_AWAY.includes(queue) && unread > 0 && (
    <LinkButton href={paths.queue("unread")}>{`See ${unread} unread`}</LinkButton>
  );
  return (
    <Placeholder icon={icon} title={empty} action={onward}>
      {can(me, "work") && next}
    </Placeholder>
  );
}
