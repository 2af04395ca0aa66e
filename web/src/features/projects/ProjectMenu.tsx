import { Pencil, Trash2 } from "lucide-react";
import type { Project } from "@/api/projects";
import { type Command, useCommands } from "@/lib/commands";
import { Menu, MenuCommands } from "@/ui/Menu";
import { openProjectDialog } from "./ProjectDialogs";

export function ProjectMenu({ project }: { project: Project }) {
  const ask = (kind: "rename" | "delete") => () => openProjectDialog({ kind, project });
  const commands: Command[] = [{ label: "Rename project", icon: Pencil, run: ask("rename") }];
  if (!project.is_default) {
    commands.push({ label: "Delete project", icon: Trash2, danger: true, run: ask("delete") });
  }
  useCommands("This list", commands);
  return (
    <Menu label="Project actions" look="quiet">
      <MenuCommands commands={commands} />
    </Menu>
  );
}
