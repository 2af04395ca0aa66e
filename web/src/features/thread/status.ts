import type { Thread } from "@/api/types";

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
