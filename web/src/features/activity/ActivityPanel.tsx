import { History as HistoryIcon } from "lucide-react";
import { lazy, Suspense } from "react";
import type { Thread } from "@/api/types";
import { useActivityOpen } from "@/features/thread/address";
import type { History } from "@/features/thread/useHistory";
import { useCommands } from "@/lib/commands";
import { IconButton } from "@/ui/Button";
import { Loading } from "@/ui/Placeholder";
import { Sheet } from "@/ui/Sheet";

const Activity = lazy(() => import("./Activity"));

export function ActivityButton() {
  const [, setOpen] = useActivityOpen();
  useCommands("This thread", [
    { label: "Show activity", icon: HistoryIcon, keys: "A", run: () => setOpen(true) },
  ]);
  return (
    <IconButton icon={HistoryIcon} label="Activity" look="plain" onClick={() => setOpen(true)} />
  );
}

export function ActivityPanel(props: { thread: Thread; history: History }) {
  const [open, setOpen] = useActivityOpen();
  if (!open) return null;
  return (
    <Sheet title="Activity" onClose={() => setOpen(false)}>
      <Suspense fallback={<Loading>Loading the activity…</Loading>}>
        <Activity {...props} />
      </Suspense>
    </Sheet>
  );
}
