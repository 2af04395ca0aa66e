import type { Thread } from "@/api/types";

export function isWorking({ status }: Thread): boolean {
  return status === "queued" || status === "running";
}
