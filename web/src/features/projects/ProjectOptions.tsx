import { useProjects } from "@/api/projects";
import { isShared, useProjectName } from "./sharing";

/** Every project, for a `Select`. */
export function ProjectOptions() {
  const nameOf = useProjectName();
  return useProjects().data?.map((project) => (
    <option key={project.id} value={project.id}>
      {nameOf(project) + (isShared(project) ? " · shared" : "")}
    </option>
  ));
}
