import { MailOpen, SquarePen } from "lucide-react";
import { useQueue } from "@/api/threads";
import type { Queue } from "@/api/types";
import { openNewTask } from "@/features/compose/NewTask";
import { Button } from "@/ui/Button";
import { Key } from "@/ui/Key";
import { Placeholder } from "@/ui/Placeholder";

export function NoThread({ queue }: { queue: Queue }) {
  const threads = useQueue(queue).data;
  if (!threads) return null;
  if (threads.length > 0) {
    return (
      <Placeholder icon={MailOpen} title="Choose a thread">
        Move through the list with <Key>J</Key> and <Key>K</Key>. Press <Key>?</Key> for all
        shortcuts.
      </Placeholder>
    );
  }
  return (
    <Placeholder
      icon={SquarePen}
      title="Hand over a task, and walk away"
      action={<Button onClick={openNewTask}>Write a task</Button>}
    >
      The agent works in the background, and asks before it changes anything outside its own folder.
    </Placeholder>
  );
}
