import { GitFork } from "lucide-react";
import { useLocation } from "wouter";
import { useForkThread } from "@/api/threads";
import { paths } from "@/lib/paths";
import { useCan } from "@/people";
import { IconButton } from "@/ui/Button";
import { toast, toastError } from "@/ui/Toast";

/** Copies a thread up to a turn and its results, and opens the copy. */
export function ForkButton({ threadId, seq }: { threadId: string; seq: number }) {
  const [, navigate] = useLocation();
  const fork = useForkThread(threadId);

  function openFork() {
    fork.mutate(seq, {
      onSuccess(copy) {
        navigate(paths.thread("all", copy.id));
        toast("This is a copy up to that point. Write to it to take it another way.");
      },
      onError: toastError,
    });
  }

  return (
    useCan("work") && (
      <IconButton icon={GitFork} label="Fork from here" busy={fork.isPending} onClick={openFork} />
    )
  );
}
