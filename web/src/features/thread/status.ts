import type { Thread } from "@/api/types";
import type { Label } from "@/ui/Badge";

export const ON_YOU: Label = { text: "Stopped on you", tone: "amber" };
export const ON_SOMEONE: Label = { text: "Waits for an answer", tone: "plain" };

export function isWorking({ status }: Thread): boolean {
  return status === "queued" || status === "running";
}

export function todoProgress({ todos }: Thread): string {
  return `${todos.filter(({ state }) => state === "done").length} of ${todos.length}`;
}

export const yoursFirst = ({ wanted }: Thread) => [
  ...wanted.filter(({ yours }) => yours),
  ...wanted.filter(({ yours }) => !yours),
];
