import { Link } from "wouter";
import { useAutomation } from "@/api/automations";
import { useProjects } from "@/api/projects";
import { useMe } from "@/people";
import { automationPaths } from "./address";

const PLAIN = "Started by an automation";

/** Which automation started a thread. A guest sees neither its project nor its automations. */
export function StartedBy({ id, projectId }: { id: string; projectId: string }) {
  const within = useProjects().data?.some((each) => each.id === projectId);
  return within ? <Linked id={id} /> : PLAIN;
}

function Linked({ id }: { id: string }) {
  const { alone } = useMe();
  const automation = useAutomation(id).data;
  if (automation === null) return alone ? "Started by a deleted automation" : PLAIN;
  return (
    <>
      Started by{" "}
      <Link href={automationPaths.view(id)} title={automation?.name}>
        an automation
      </Link>
    </>
  );
}
