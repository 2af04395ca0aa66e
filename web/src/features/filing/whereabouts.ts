import type { Thread } from "@/api/types";
import { dayAndTime } from "./snoozeTimes";

/** Where a thread has been put away, if it has. */
export function whereabouts({ trashed_at, snoozed_until, archived }: Thread): string | null {
  if (trashed_at) return "In the trash";
  if (snoozed_until) return `Snoozed until ${dayAndTime(new Date(snoozed_until))}`;
  return archived ? "Archived" : null;
}
