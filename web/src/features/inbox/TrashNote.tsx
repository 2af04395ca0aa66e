import { useRetention } from "@/api/care";
import { plural } from "@/lib/format";

export function TrashNote() {
  const days = useRetention().data?.trash_days;
  return days ? `Threads are erased after ${plural(days, "day")} in the trash.` : "\u00a0";
}
