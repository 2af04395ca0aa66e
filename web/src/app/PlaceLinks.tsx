import { Folder, Plus } from "lucide-react";
import { useProjects } from "@/api/projects";
import type { Queue } from "@/api/types";
import { QUEUES } from "@/features/inbox/queues";
import { openNewProject } from "@/features/projects/ProjectDialogs";
import { paths } from "@/lib/paths";
import { IconButton } from "@/ui/Button";
import { NavLink } from "./NavLink";
import { ProjectCount, QueueCount } from "./QueueCount";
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
      {projects.map((project) => (
        <NavLink key={project.id} href={paths.project(project.id)} className={css.item}>
          <Folder size={16} />
          <span className={`${css.name} one-line`} title={project.name}>
            {project.name}
          </span>{" "}
          <ProjectCount project={project} />
        </NavLink>
      ))}
    </div>
  );
}
