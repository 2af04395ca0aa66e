import {
  AlarmClock,
  Archive,
  ArchiveRestore,
  FolderInput,
  Mail,
  MailOpen,
  Pencil,
  Pin,
  PinOff,
  Sun,
  Trash2,
  Undo2,
} from "lucide-react";
import { useLocation } from "wouter";
import type { Thread, ThreadChange } from "@/api/types";
import { usePlace } from "@/features/inbox/place";
import type { Command } from "@/lib/commands";
import { useRights } from "@/people";
import { toastError } from "@/ui/Toast";
import { hasRun } from "./DeleteDialogs";
import { openFilingDialog } from "./FilingDialogs";
import { each, file, subject } from "./file";

/** What can be done with these threads. `main` are the few that deserve a button. */
export function useFiling(threads: Thread[]): { main: Command[]; rest: Command[] } {
  const [, navigate] = useLocation();
  const place = usePlace();
  const all = (test: (thread: Thread) => unknown) => threads.every(test);
  const rights = useRights();
  const works = all((thread) => rights(thread).work);
  const disposes = all((thread) => rights(thread).dispose);
  const ask = (kind: Parameters<typeof openFilingDialog>[0]) => () =>
    openFilingDialog(kind, threads);
  const apply =
    (change: ThreadChange, what: string, putsAway = false) =>
    () => {
      const done = `${subject(threads)} ${what}.`;
      file({ changes: each(threads, change), done, putsAway }).catch(toastError);
    };

  if (all((thread) => thread.trashed_at)) {
    if (!disposes) return { main: [], rest: [] };
    return {
      main: [
        {
          label: "Restore",
          icon: Undo2,
          keys: "e",
          run: apply({ trashed: false }, "restored", true),
        },
        { label: "Erase for good", icon: Trash2, keys: "#", danger: true, run: ask("erase") },
      ],
      rest: [],
    };
  }

  function markUnread() {
    // Left open, the thread would be read again at once.
    if (threads.some(({ id }) => id === place?.openId)) navigate(place?.href() ?? "/");
    apply({ unread: true }, "marked unread")();
  }

  const waits = threads.some(({ wanted }) => wanted.length > 0);
  const archived = waits ? "archived. What waits for you stays in Action" : "archived";
  const trash = apply({ trashed: true }, "moved to the trash", true);
  const main: Command[] = [
    all((thread) => thread.archived)
      ? {
          label: "Unarchive",
          icon: ArchiveRestore,
          keys: "e",
          run: apply({ archived: false }, "unarchived", true),
        }
      : {
          label: "Archive",
          icon: Archive,
          keys: "e",
          run: apply({ archived: true }, archived, true),
        },
    { label: "Snooze", icon: AlarmClock, keys: "b", run: ask("snooze") },
  ];
  const rest: (Command | false)[] = [
    works &&
      threads.some((thread) => thread.snoozed_until) && {
        label: "End snooze",
        icon: Sun,
        keys: "B",
        run: apply({ snoozed_until: null }, "no longer snoozed", true),
      },
    works &&
      (all((thread) => thread.pinned)
        ? { label: "Unpin", icon: PinOff, keys: "p", run: apply({ pinned: false }, "unpinned") }
        : { label: "Pin", icon: Pin, keys: "p", run: apply({ pinned: true }, "pinned") }),
    disposes && { label: "Move to a project", icon: FolderInput, keys: "v", run: ask("move") },
    works && { label: "Rename", icon: Pencil, keys: "F2", run: ask("rename") },
    threads.some((thread) => thread.unread) && {
      label: "Mark read",
      icon: MailOpen,
      keys: "I",
      run: apply({ unread: false }, "marked read"),
    },
    { label: "Mark unread", icon: Mail, keys: "U", run: markUnread },
    disposes && {
      label: "Delete",
      icon: Trash2,
      keys: "#",
      danger: true,
      run: threads.some(hasRun) ? ask("stop") : trash,
    },
  ];
  return { main: works ? main : [], rest: rest.filter((command) => command !== false) };
}
