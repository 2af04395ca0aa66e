import { useSchedulePreview } from "@/api/automations";
import { usePaused } from "@/features/search/words";
import type { JsonObject } from "@/lib/json";
import { Notice } from "@/ui/Notice";
import { Time } from "@/ui/Time";

export const SCHEDULE_TASK = "builtin:schedule_task";

/** When the agent's proposal would run, in words that follow the person's edits. */
export function ProposedSchedule({
  args: { cron = null, at = null, timezone },
}: {
  args: JsonObject;
}) {
  const timing = JSON.parse(usePaused(JSON.stringify({ cron, at, timezone })));
  const { data, error } = useSchedulePreview(timing);
  if (cron === null && at === null) return <Notice tone="amber">It needs “Cron” or “At”.</Notice>;
  if (error) return <Notice tone="amber">{error.message}</Notice>;
  const first = data?.items[0];
  return (
    <Notice title={data?.words ?? "Reading the schedule…"}>
      <span className="soft">First run: {first && <Time at={first} as="moment" />}</span>
    </Notice>
  );
}
