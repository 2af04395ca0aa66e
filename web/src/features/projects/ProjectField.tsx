import { useProjects } from "@/api/projects";
import { Select } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { ProjectOptions } from "./ProjectOptions";

/** The chosen project; or the default one, if none is chosen or that has been deleted. */
export function useChosenProject(id: string): string | undefined {
  const projects = useProjects().data ?? [];
  return (projects.find((each) => each.id === id) ?? projects.find((each) => each.is_default))?.id;
}

export function ProjectField(props: { value: string | undefined; onChange(id: string): void }) {
  return (
    <Labelled label="Project">
      {(id) => (
        <Select id={id} value={props.value} onChange={({ target }) => props.onChange(target.value)}>
          <ProjectOptions />
        </Select>
      )}
    </Labelled>
  );
}
