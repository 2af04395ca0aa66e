import type { Thread } from "@/api/types";
import { anyOf } from "@/features/approvers/words";
import { Badge, type Label } from "@/ui/Badge";
import { Spinner } from "@/ui/Spinner";
import { ON_YOU, todoProgress, yoursFirst } from "./status";

const STATUSES: Record<Thread["status"], Label> = {
  queued: { text: "Queued", tone: "plain" },
  running: { text: "Running", tone: "plain" },
  waiting: ON_YOU,
  done: { text: "Done", tone: "green" },
  failed: { text: "Failed", tone: "red" },
  cancelled: { text: "Stopped", tone: "plain" },
};

const KINDS = { approval: "Approval", question: "Question", review: "Review" };

/** What a thread wants, or else how it is doing. */
export function StatusBadges({ thread }: { thread: Thread }) {
  const [first, ...others] = yoursFirst(thread);
  if (first) {
    const destructive = thread.wanted.some(
      ({ kind, risk }) => kind === "approval" && risk === "destructive",
    );
    // An outside agent’s name and project need the room.
    const brief = Boolean(thread.outside) && others.length > 0;
    return (
      <>
        <Badge tone={first.yours ? "amber" : "plain"}>
          {!first.yours && first.waits_for?.length
            ? `Waits for ${anyOf(first.waits_for, 2)}`
            : KINDS[first.kind]}
          {brief && ` +${others.length}`}
        </Badge>
        {destructive && <Badge tone="red">Cannot be undone</Badge>}
        {others.length > 0 && !brief && <Badge>{others.length} more</Badge>}
      </>
    );
  }
  if (thread.outside?.undelivered) return <Badge tone="amber">Not delivered yet</Badge>;
  if (thread.retry_at) return <Badge tone="amber">Will try again</Badge>;
  const { text, tone } = STATUSES[thread.status];
  return (
    <Badge tone={tone}>
      {thread.status === "running" && <Spinner />}
      {text}
      {thread.status === "running" && thread.todos.length > 0 && ` · ${todoProgress(thread)}`}
    </Badge>
  );
}
