import { Command, FolderPlus, LogOut } from "lucide-react";
import { useLocation } from "wouter";
import { useSignOut } from "@/api/access";
import { useProjects } from "@/api/projects";
import { PUT_AWAY, QUEUE_ORDER, QUEUES } from "@/features/inbox/queues";
import { openPalette } from "@/features/palette/Palette";
import { openNewProject } from "@/features/projects/ProjectDialogs";
import { iconOf, useProjectName } from "@/features/projects/sharing";
import { paths } from "@/lib/paths";
import { Only, useCan } from "@/people";
import { Menu, MenuCommands, MenuItem, MenuSeparator } from "@/ui/Menu";
import { toastError } from "@/ui/Toast";
import { NavLink } from "./NavLink";
import { ProjectCount, QueueCount } from "./QueueCount";
import { useSetUp } from "./setUp";
import css from "./TabBar.module.css";
import { queueCommand, useSetUpCommands } from "./useAppCommands";

/** The sidebar's stand-in on a phone. */
export function TabBar() {
  const [, navigate] = useLocation();
  const signOut = useSignOut();
  const projects = useProjects().data ?? [];
  const nameOf = useProjectName();
  const reads = useCan("read");
  const pages = useSetUp();
  return (
    <nav className={css.bar} aria-label="Main">
      {!reads &&
        pages.map(({ label, icon: Icon, path }) => (
          <NavLink key={path} href={path} className={css.tab}>
            <Icon size={20} />
            {label}
          </NavLink>
        ))}
      {reads &&
        QUEUE_ORDER.map((queue) => {
          const { name, icon: Icon } = QUEUES[queue];
          return (
            <NavLink key={queue} href={paths.queue(queue)} className={css.tab}>
              <Icon size={20} />
              {name}{" "}
              <span className={css.count}>
                <QueueCount queue={queue} />
              </span>
            </NavLink>
          );
        })}
      <Menu label="More places">
        {projects.map((project) => (
          <MenuItem
            key={project.id}
            icon={iconOf(project)}
            detail={<ProjectCount project={project} />}
            onSelect={() => navigate(paths.project(project.id))}
          >
            {nameOf(project)}
          </MenuItem>
        ))}
        <Only who="work">
          <MenuItem icon={FolderPlus} onSelect={openNewProject}>
            New project
          </MenuItem>
        </Only>
        <Only who="read">
          <MenuSeparator />
          <MenuCommands commands={PUT_AWAY.map(queueCommand)} />
          <MenuSeparator />
        </Only>
        <MenuItem icon={Command} onSelect={openPalette}>
          Commands
        </MenuItem>
        <MenuCommands commands={useSetUpCommands()} />
        <MenuItem icon={LogOut} onSelect={() => signOut.mutate(undefined, { onError: toastError })}>
          Sign out
        </MenuItem>
      </Menu>
    </nav>
  );
}
