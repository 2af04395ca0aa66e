import {
  BookOpen,
  Cpu,
  Earth,
  Folder,
  FolderOpen,
  FolderPlus,
  Globe,
  Keyboard,
  Monitor,
  Moon,
  NotebookPen,
  Package,
  Plug,
  Search,
  Settings,
  SquarePen,
  Sun,
  Undo2,
} from "lucide-react";
import { navigate } from "wouter/use-browser-location";
import { useProjects } from "@/api/projects";
import type { Queue } from "@/api/types";
import { openNewTask } from "@/features/compose/NewTask";
import { undo } from "@/features/filing/file";
import { PUT_AWAY, QUEUE_ORDER, QUEUES } from "@/features/inbox/queues";
import { openNewProject } from "@/features/projects/ProjectDialogs";
import { focusSearch } from "@/features/search/SearchField";
import { setTheme } from "@/features/settings/theme";
import { type Command, useCommandKeys, useCommands } from "@/lib/commands";
import { paths } from "@/lib/paths";

const goTo = (path: string) => () => navigate(path);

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
    { label: "Keyboard shortcuts", icon: Keyboard, keys: "?", run: showKeys },
    { label: "Light theme", icon: Sun, run: () => setTheme("light") },
    { label: "Dark theme", icon: Moon, run: () => setTheme("dark") },
    { label: "System theme", icon: Monitor, run: () => setTheme("system") },
  ]);
  useCommands("Go to", [
    ...[...QUEUE_ORDER, ...PUT_AWAY].map(queueCommand),
    ...useProjectCommands(),
    { label: "Models", icon: Cpu, run: goTo(paths.models) },
    { label: "Tool servers", icon: Plug, run: goTo(paths.servers) },
    { label: "Skills", icon: BookOpen, run: goTo(paths.skills) },
    { label: "Plugins", icon: Package, run: goTo(paths.plugins) },
    { label: "Folders", icon: FolderOpen, run: goTo(paths.folders) },
    { label: "Memory", icon: NotebookPen, run: goTo(paths.memory) },
    { label: "The web", icon: Earth, run: goTo(paths.web) },
    { label: "Settings", icon: Settings, run: goTo(paths.settings) },
    { label: "What may leave this machine", icon: Globe, run: goTo(paths.outbound) },
  ]);
}
