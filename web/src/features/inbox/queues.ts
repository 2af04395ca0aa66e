import {
  Activity,
  AlarmClock,
  Archive,
  Hand,
  Inbox,
  Layers,
  type LucideIcon,
  Trash2,
} from "lucide-react";
import type { Queue } from "@/api/types";

interface QueueWords {
  name: string;
  icon: LucideIcon;
  keys: string;
  /** What a row says while it keeps the place of a thread that has left. */
  left: string;
  empty: string;
  next: string;
}

export const QUEUES: Record<Queue, QueueWords> = {
  action: {
    name: "Action",
    icon: Hand,
    keys: "g a",
    left: "No longer waiting",
    empty: "Nothing is waiting for you",
    next: "When an agent needs an approval or an answer, it stops here until you decide.",
  },
  unread: {
    name: "Unread",
    icon: Inbox,
    keys: "g u",
    left: "Read",
    empty: "You are up to date",
    next: "Finished work lands here, whether or not this page is open.",
  },
  running: {
    name: "Running",
    icon: Activity,
    keys: "g r",
    left: "No longer running",
    empty: "Nothing is running",
    next: "Start a task and walk away. It goes on without this page.",
  },
  all: {
    name: "All",
    icon: Layers,
    keys: "g l",
    left: "No longer here",
    empty: "No threads yet",
    next: "Each task that you start becomes a thread here.",
  },
  snoozed: {
    name: "Snoozed",
    icon: AlarmClock,
    keys: "g b",
    left: "No longer snoozed",
    empty: "Nothing is snoozed",
    next: "Snooze a thread to put it away until a time you choose, or until it has news.",
  },
  archived: {
    name: "Archived",
    icon: Archive,
    keys: "g e",
    left: "No longer archived",
    empty: "Nothing is archived",
    next: "Archive a thread when you are done with it. Search still finds it.",
  },
  trash: {
    name: "Trash",
    icon: Trash2,
    keys: "g t",
    left: "No longer here",
    empty: "The trash is empty",
    next: "A thread that you delete stays here for a time, and is then erased.",
  },
};

export const QUEUE_ORDER: Queue[] = ["action", "unread", "running", "all"];
export const PUT_AWAY: Queue[] = ["snoozed", "archived", "trash"];

export function isQueue(name: string): name is Queue {
  return Object.hasOwn(QUEUES, name);
}
