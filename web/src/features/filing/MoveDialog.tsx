import { useMutation } from "@tanstack/react-query";
import { FolderPlus } from "lucide-react";
import { useState } from "react";
import { createProject, type Project, useProjects } from "@/api/projects";
import { iconOf, isShared, useProjectName } from "@/features/projects/sharing";
import { Dialog } from "@/ui/Dialog";
import { ErrorNotice } from "@/ui/Notice";
import { type Choice, matching, Picker } from "@/ui/Picker";
import type { FilingProps } from "./FilingDialogs";
import { each, file, subject } from "./file";
import { TITLE_CHARS } from "./RenameDialog";

export function MoveDialog({ threads, onClose }: FilingProps) {
  const [text, setText] = useState("");
  const name = text.trim();
  const { data: projects = [], error } = useProjects();
  const nameOf = useProjectName();
  const move = useMutation({
    async mutationFn(known: Project | null) {
      const project = known ?? (await createProject(name));
      const done = `${subject(threads)} moved to ${project.name}.`;
      await file({ changes: each(threads, { project_id: project.id }), done });
    },
    onSuccess: onClose,
  });
  const to = (project: Project | null) => () => move.isPending || move.mutate(project);

  const choices: Choice[] = matching(projects, (project) => project.name, name).map((project) => ({
    id: project.id,
    icon: iconOf(project),
    label: nameOf(project),
    detail: isShared(project) && <span className="soft">Shared</span>,
    group: threads.every(({ project_id }) => project_id === project.id) ? "Here now" : undefined,
    choose: to(project),
  }));
  if (name && !projects.some((project) => project.name.toLowerCase() === name.toLowerCase())) {
    choices.push({ id: "new", icon: FolderPlus, label: `New project “${name}”`, choose: to(null) });
  }

  return (
    <Dialog title="Move to a project" onClose={onClose}>
      <Picker
        label="Find a project, or name a new one"
        text={text}
        maxLength={TITLE_CHARS}
        choices={choices}
        onText={setText}
      />
      <ErrorNotice error={move.error ?? error} />
    </Dialog>
  );
}
