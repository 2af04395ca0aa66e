import { GitFork, Mail, Pencil, Square, Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { useChangeThread, useForkThread, useStopThread } from "@/api/threads";
import type { Thread } from "@/api/types";
import { dollars, plural, tokens } from "@/lib/format";
import { useShortcut } from "@/lib/keys";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { Menu, MenuItem } from "@/ui/Menu";
import { PaneHeader } from "@/ui/Pane";
import { toast, toastError } from "@/ui/Toast";
import { DeleteDialog, RenameDialog } from "./dialogs";
import { isWorking } from "./status";

function Usage({ thread: { usage, model, forked_from } }: { thread: Thread }) {
  const used = usage.input_tokens + usage.output_tokens;
  const facts = [
    usage.steps > 0 ? plural(usage.steps, "step") : "No steps yet",
    used > 0 && tokens(used),
    usage.cost !== null && dollars(usage.cost),
    model,
    forked_from && "forked",
  ];
  const split = `${tokens(usage.input_tokens)} in (${usage.cached_tokens} cached), ${tokens(usage.output_tokens)} out`;
  return <span title={split}>{facts.filter(Boolean).join(" · ")}</span>;
}

export function ThreadHeader({ thread, back }: { thread: Thread; back: string }) {
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const closeDialog = () => setDialog(null);
  const stop = useStopThread(thread.id);
  const fork = useForkThread(thread.id);
  const change = useChangeThread(thread.id);

  function markUnread() {
    // Left open, the thread would be read again at once.
    navigate(back);
    change.mutateAsync({ unread: true }).catch(toastError);
  }
  useShortcut("U", markUnread);

  function openFork() {
    fork.mutate(undefined, {
      onSuccess(copy) {
        navigate(paths.thread("all", copy.id));
        toast("This is a copy. Write to it to take it another way.");
      },
      onError: toastError,
    });
  }

  return (
    <PaneHeader
      title={<Exact>{thread.title}</Exact>}
      detail={<Usage thread={thread} />}
      back={back}
    >
      {(isWorking(thread) || thread.status === "waiting") && (
        <Button
          busy={stop.isPending}
          onClick={() => stop.mutate(undefined, { onError: toastError })}
        >
          <Square size={10} fill="currentColor" />
          Stop
        </Button>
      )}
      <Menu label="More actions">
        <MenuItem icon={Pencil} onSelect={() => setDialog("rename")}>
          Rename
        </MenuItem>
        <MenuItem icon={Mail} onSelect={markUnread}>
          Mark unread
        </MenuItem>
        <MenuItem icon={GitFork} onSelect={openFork}>
          Fork
        </MenuItem>
        <MenuItem icon={Trash2} danger onSelect={() => setDialog("delete")}>
          Delete
        </MenuItem>
      </Menu>
      {dialog === "rename" && <RenameDialog thread={thread} onClose={closeDialog} />}
      {dialog === "delete" && (
        <DeleteDialog
          thread={thread}
          onClose={closeDialog}
          onDeleted={() => navigate(back, { replace: true })}
        />
      )}
    </PaneHeader>
  );
}
