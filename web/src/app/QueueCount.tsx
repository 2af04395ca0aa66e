import type { Project } from "@/api/projects";
import { useCounts } from "@/api/threads";
import type { Queue } from "@/api/types";
import css from "./QueueCount.module.css";

function Count({ count, waits, of }: { count: number | undefined; waits: boolean; of?: string }) {
  if (!count) return null;
  return (
    <span className={css.count} data-waits={waits} title={of && `${count} ${of}`}>
      {count > 999 ? "999+" : count}
      {of && <span className="unseen"> {of}</span>}
    </span>
  );
}

export function QueueCount({ queue }: { queue: Queue }) {
  const counts: Partial<Record<Queue, number>> | undefined = useCounts().data;
  return <Count count={counts?.[queue]} waits={queue === "action"} />;
}

export function ProjectCount({ project: { action, unread } }: { project: Project }) {
  const waits = action > 0;
  return <Count count={waits ? action : unread} waits={waits} of={waits ? "waiting" : "new"} />;
}
