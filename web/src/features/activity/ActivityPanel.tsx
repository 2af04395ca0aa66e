import { ScrollText } from "lucide-react";
import { lazy, Suspense } from "react";
import type { Thread } from "@/api/types";
import { useActivityOpen } from "@/features/thread/address";
import type { History } from "@/features/thread/useHistory";
import { useNarrow } from "@/features/thread/useNarrow";
import { useCommands } from "@/lib/commands";
import { Button, IconButton } from "@/ui/Button";
import { Loading } from "@/ui/Placeholder";
import { Sheet } from "@/ui/Sheet";

const Activity = lazy(() => import("./Activity"));

export function ActivityButton() {
  const [, setOpen] = useActivityOpen();
  const narrow = useNarrow();
  const open = () => setOpen(true);
  useCommands("This thread", [{ label: "Show activity", icon: ScrollText, keys: "A", run: open }]);
  if (narrow) return <IconButton icon={ScrollText} label="Activity" look="plain" onClick={open} />;
  return <Button onClick={open}>Activity</Button>;
}

export function TranscriptButton({ callId }: { callId: string }) {
  const [, setOpen] = useActivityOpen();
  return (
    <Button look="link" onClick={() => setOpen(true, callId)}>
      Show its transcript
    </Button>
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
