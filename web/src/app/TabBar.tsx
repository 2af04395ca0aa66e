import { Command, Folder, FolderPlus, LogOut } from "lucide-react";
import { useLocation } from "wouter";
import { useSignOut } from "@/api/access";
import { useProjects } from "@/api/projects";
import { PUT_AWAY, QUEUE_ORDER, QUEUES } from "@/features/inbox/queues";
import { openPalette } from "@/features/palette/Palette";
import { openNewProject } from "@/features/projects/ProjectDialogs";
import { paths } from "@/lib/paths";
import { Menu, MenuCommands, MenuItem, MenuSeparator } from "@/ui/Menu";
import { toastError } from "@/ui/Toast";
import { NavLink } from "./NavLink";
import { ProjectCount, QueueCount } from "./QueueCount";
import css from "./TabBar.module.css";
import { queueCommand, SET_UP_COMMANDS } from "./useAppCommands";

/** The sidebar's stand-in on a phone. */
export function TabBar() {
  const [, navigate] = useLocation();
  const signOut = useSignOut();
  const projects = useProjects().data ?? [];
  return (
    <nav className={css.bar} aria-label="Main">
      {QUEUE_ORDER.map((queue) => {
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
            icon={Folder}
            detail={<ProjectCount project={project} />}
            onSelect={() => navigate(paths.project(project.id))}
          >
            {project.name}
          </MenuItem>
        ))}
        <MenuItem icon={FolderPlus} onSelect={openNewProject}>
          New project
        </MenuItem>
        <MenuSeparator />
        <MenuCommands commands={PUT_AWAY.map(queueCommand)} />
        <MenuSeparator />
        <MenuItem icon={Command} onSelect={openPalette}>
          Commands
        </MenuItem>
        <MenuCommands commands={SET_UP_COMMANDS} />
        <MenuItem icon={LogOut} onSelect={() => signOut.mutate(undefined, { onError: toastError })}>
          Sign out
        </MenuItem>
      </Menu>
    </nav>
  );
}
