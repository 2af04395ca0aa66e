import { Folder, Users } from "lucide-react";
import { type Project, useProjects } from "@/api/projects";
import { useMe, useNameOf } from "@/people";

const NAMED = 3;

export const isShared = ({ sharing, member_ids }: Project) =>
  sharing === "everyone" || member_ids.length > 0;

export const iconOf = (project: Project) => (isShared(project) ? Users : Folder);

/** Gives "Shared with everyone" and the like, or null for a private project. */
export function useAudience(): (project: Project) => string | null {
  const me = useMe();
  const nameOf = useNameOf();
  return (project) => {
    if (!isShared(project)) return null;
    if (project.sharing === "everyone") return "Shared with everyone";
    const others = project.member_ids
      .filter((id) => id !== me.id)
      .map(nameOf)
      .sort();
    const names = project.member_ids.includes(me.id) ? ["you", ...others] : others;
    const rest = names.length > NAMED ? [`${names.length - NAMED} more`] : [];
    return `Shared with ${new Intl.ListFormat("en-GB").format([...names.slice(0, NAMED), ...rest])}`;
  };
}

/** Gives a project's name; with its owner's, if it is another's and has a namesake. */
export function useProjectName(): (project: Project) => string {
  const me = useMe();
  const nameOf = useNameOf();
  const projects = useProjects().data ?? [];
  return ({ id, name, owner_id }) =>
    owner_id !== me.id &&
    projects.some((each) => each.id !== id && each.name.toLowerCase() === name.toLowerCase())
      ? `${name} (${nameOf(owner_id)})`
      : name;
}
