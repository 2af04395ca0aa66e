import { Link } from "wouter";
import { useAutomation } from "@/api/automations";
import { automationPaths } from "./address";

/** Which automation started a thread. */
export function StartedBy({ id }: { id: string }) {
  const automation = useAutomation(id).data;
  if (automation === null) return "Started by a deleted automation";
  return (
    <>
      Started by{" "}
      <Link href={automationPaths.view(id)} title={automation?.name}>
        an automation
      </Link>
    </>
  );
}
