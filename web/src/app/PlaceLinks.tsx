import { Folder, Plus } from "lucide-react";
import { useProjects } from "@/api/projects";
import type { Queue } from "@/api/types";
import { QUEUES } from "@/features/inbox/queues";
import { openNewProject } from "@/features/projects/ProjectDialogs";
import { paths } from "@/lib/paths";
import { IconButton } from "@/ui/Button";
import { NavLink } from "./NavLink";
import { Count, QueueCount } from "./QueueCount";
import css from "./Sidebar.module.css";

export function QueueLinks({ queues }: { queues: Queue[] }) {
  return (
    <div>
      {queues.map((queue) => {
        const { name, icon: Icon } = QUEUES[queue];
        return (
          <NavLink key={queue} href={paths.queue(queue)} className={css.item}>
            <Icon size={16} />
            <span className={css.name}>{name}</span> <QueueCount queue={queue} />
          </NavLink>
        );
      })}
    </div>
  );
}

export function ProjectLinks() {
  const projects = useProjects().data ?? [];
  return (
    <div>
      <div className={css.projects}>
        <p className={css.section}>Projects</p>
        <IconButton icon={Plus} label="New project" onClick={openNewProject} />
      </div>
      {projects.map(({ id, name, action, unread }) => (
        <NavLink key={id} href={paths.project(id)} className={css.item}>
          <Folder size={16} />
          <span className={`${css.name} one-line`} title={name}>
            {name}
          </span>{" "}
          {action > 0 ? (
            <Count count={action} waits of="waiting" />
          ) : (
            <Count count={unread} waits={false} of="new" />
          )}
        </NavLink>
      ))}
    </div>
  );
}
