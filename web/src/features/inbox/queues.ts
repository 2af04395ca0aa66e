import { Activity, Hand, Inbox, Layers, type LucideIcon } from "lucide-react";
import type { Queue } from "@/api/types";

interface QueueWords {
  name: string;
  icon: LucideIcon;
  holds: string;
  empty: string;
  next: string;
}

export const QUEUES: Record<Queue, QueueWords> = {
  action: {
    name: "Action",
    icon: Hand,
    holds: "Stopped on you",
    empty: "Nothing is waiting for you",
    next: "When an agent needs an approval or an answer, it stops here until you decide.",
  },
  unread: {
    name: "Unread",
    icon: Inbox,
    holds: "New since you last looked",
    empty: "You are up to date",
    next: "Finished work lands here, whether or not this page is open.",
  },
  running: {
    name: "Running",
    icon: Activity,
    holds: "At work in the background",
    empty: "Nothing is running",
    next: "Start a task and walk away. It goes on without this page.",
  },
  all: {
    name: "All",
    icon: Layers,
    holds: "Latest activity first",
    empty: "No threads yet",
    next: "Each task that you start becomes a thread here.",
  },
};

export const QUEUE_ORDER: Queue[] = ["action", "unread", "running", "all"];

export function isQueue(name: string): name is Queue {
  return Object.hasOwn(QUEUES, name);
}
