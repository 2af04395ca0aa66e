import { useProject } from "@/api/projects";
import type { Thread } from "@/api/types";
import { useAudience } from "@/features/projects/sharing";
import { useMe, useNameOf, useRights } from "@/people";

/** For the header: whose thread it is, and who else sees it. Nothing, for one's own in private. */
export function Whose({ thread }: { thread: Thread }) {
  const me = useMe();
  const owner = useNameOf()(thread.owner_id);
  const project = useProject(thread.project_id);
  const audienceOf = useAudience();
  const { guest } = useRights()(thread);
  const facts = [
    thread.owner_id !== me.id && `${owner}’s thread`,
    guest && "You are a guest",
    project && audienceOf(project),
  ].filter(Boolean);
  return facts.map((fact) => `${fact} · `).join("");
}
