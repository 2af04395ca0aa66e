import { SUBMIT_KEYS } from "@/lib/keys";
import { Dialog } from "@/ui/Dialog";
import { Key } from "@/ui/Key";
import css from "./ShortcutsDialog.module.css";

const SHORTCUTS = [
  ["New task", "C"],
  ["Next thread", "J"],
  ["Previous thread", "K"],
  ["Back to the list", "U"],
  ["Mark unread", "Shift U"],
  ["Approve, answer or send", SUBMIT_KEYS],
  ["Reject, with a reason", "R"],
  ["Leave a field", "Esc"],
  ["Show these shortcuts", "?"],
] as const;

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl>
        {SHORTCUTS.map(([action, keys]) => (
          <div key={action} className={css.row}>
            <dt>{action}</dt>
            <dd>
              <Key>{keys}</Key>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
