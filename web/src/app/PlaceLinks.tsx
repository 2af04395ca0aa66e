import { Plus } from "lucide-react";
import { type Project, useProjects } from "@/api/projects";
import type { Queue } from "@/api/types";
import { QUEUES } from "@/features/inbox/queues";
import { openNewProject } from "@/features/projects/ProjectDialogs";
import { iconOf, useAudience, useProjectName } from "@/features/projects/sharing";
import { paths } from "@/lib/paths";
import { Only } from "@/people";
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
        <Only who="work">
          <IconButton icon={Plus} label="New project" onClick={openNewProject} />
        </Only>
      </div>
      {projects.map((project) => (
        <ProjectLink key={project.id} project={project} />
      ))}
    </div>
  );
}

function ProjectLink({ project }: { project: Project }) {
  const name = useProjectName()(project);
  const audience = useAudience()(project);
  const Icon = iconOf(project);
  return (
    <NavLink href={paths.project(project.id)} className={css.item}>
      <Icon size={16} />
      <span className={`${css.name} one-line`} title={audience ? `${name}. ${audience}` : name}>
        {name}
        {audience && <span className="unseen"> (shared)</span>}
      </span>{" "}
      <ProjectCount project={project} />
    </NavLink>
  );
}
