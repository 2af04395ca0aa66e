import type { Thread } from "@/api/types";
import { createStore, useStore } from "@/lib/store";
import { EraseDialog, StopDialog } from "./DeleteDialogs";
import { MoveDialog } from "./MoveDialog";
import { RenameDialog } from "./RenameDialog";
import { SnoozeDialog } from "./SnoozeDialog";

export interface FilingProps {
  threads: Thread[];
  onClose(): void;
}

const DIALOGS = {
  erase: EraseDialog,
  move: MoveDialog,
  rename: RenameDialog,
  snooze: SnoozeDialog,
  stop: StopDialog,
};
type Kind = keyof typeof DIALOGS;

const shown = createStore<{ kind: Kind; threads: Thread[] } | null>(null);

export const openFilingDialog = (kind: Kind, threads: Thread[]) => shown.set({ kind, threads });

export function FilingDialogs() {
  const current = useStore(shown);
  if (!current) return null;
  const Dialog = DIALOGS[current.kind];
  return (
    <Dialog threads={current.threads} onClose={() => shown.get() === current && shown.set(null)} />
  );
}
