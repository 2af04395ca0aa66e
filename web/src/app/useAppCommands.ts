import {
  Bell,
  Earth,
  Folder,
  FolderOpen,
  FolderPlus,
  Globe,
  Keyboard,
  Monitor,
  Moon,
  NotebookPen,
  Repeat,
  Search,
  SquarePen,
  Sun,
  Undo2,
} from "lucide-react";
import { navigate } from "wouter/use-browser-location";
import { useProjects } from "@/api/projects";
import type { Queue } from "@/api/types";
import { automationPaths } from "@/features/automations/address";
import { openNewTask } from "@/features/compose/NewTask";
import { undo } from "@/features/filing/file";
import { PUT_AWAY, QUEUE_ORDER, QUEUES } from "@/features/inbox/queues";
import { openNewProject } from "@/features/projects/ProjectDialogs";
import { focusSearch } from "@/features/search/SearchField";
import { setTheme } from "@/features/settings/theme";
import { type Command, useCommandKeys, useCommands } from "@/lib/commands";
import { paths } from "@/lib/paths";
import { SET_UP } from "./setUp";

const goTo = (path: string) => () => navigate(path);

export const SET_UP_COMMANDS: Command[] = SET_UP.map(({ label, icon, path }) => ({
  label,
  icon,
  run: goTo(path),
}));

export function queueCommand(queue: Queue): Command {
  const { name, icon, keys } = QUEUES[queue];
  return { label: name, icon, keys, run: goTo(paths.queue(queue)) };
}

function useProjectCommands(): Command[] {
  const projects = useProjects().data ?? [];
  return projects.map(({ id, name }) => ({
    label: name,
    icon: Folder,
    run: goTo(paths.project(id)),
  }));
}

/** The commands that every page has. */
export function useAppCommands(showKeys: () => void): void {
  useCommandKeys();
  useCommands("Actions", [
    { label: "New task", icon: SquarePen, keys: "c", run: openNewTask },
    { label: "Search", icon: Search, keys: "/", run: focusSearch },
    { label: "Undo", icon: Undo2, keys: "z", run: undo },
    { label: "New project", icon: FolderPlus, run: openNewProject },
    { label: "New automation", icon: Repeat, run: goTo(automationPaths.create) },
    { label: "Keyboard shortcuts", icon: Keyboard, keys: "?", run: showKeys },
    { label: "Light theme", icon: Sun, run: () => setTheme("light") },
    { label: "Dark theme", icon: Moon, run: () => setTheme("dark") },
    { label: "System theme", icon: Monitor, run: () => setTheme("system") },
  ]);
  useCommands("Go to", [
    ...[...QUEUE_ORDER, ...PUT_AWAY].map(queueCommand),
    ...useProjectCommands(),
    ...SET_UP_COMMANDS,
    { label: "Folders", icon: FolderOpen, run: goTo(paths.folders) },
    { label: "Memory", icon: NotebookPen, run: goTo(paths.memory) },
    { label: "The web", icon: Earth, run: goTo(paths.web) },
    { label: "Notifications", icon: Bell, run: goTo(paths.notifications) },
    { label: "What may leave this machine", icon: Globe, run: goTo(paths.outbound) },
  ]);
}
