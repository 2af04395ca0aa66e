import { useCounts } from "@/api/threads";
import type { Queue } from "@/api/types";
import css from "./QueueCount.module.css";

export function QueueCount({ queue }: { queue: Queue }) {
  const counts = useCounts().data;
  const count = queue === "all" ? 0 : counts?.[queue];
  if (!count) return null;
  return (
    <span className={css.count} data-waits={queue === "action"}>
      {count > 999 ? "999+" : count}
    </span>
  );
}
