import { PUT_AWAY, QUEUE_ORDER, QUEUES } from "@/features/inbox/queues";
import { spell } from "@/lib/commands";
import { PALETTE_KEYS, SUBMIT_KEYS } from "@/lib/keys";
import { useCan } from "@/people";
import { Dialog } from "@/ui/Dialog";
import { Key } from "@/ui/Key";
import css from "./ShortcutsDialog.module.css";

const SHORTCUTS: Record<string, [action: string, keys: string][]> = {
  Anywhere: [
    ["Commands", PALETTE_KEYS],
    ["New task", "C"],
    ["Search", "/"],
    ["Undo", "Z"],
    ["Leave a field, or clear the selection", "Esc"],
    ["Show these shortcuts", "?"],
  ],
  "In a list": [
    ["Next thread", "J"],
    ["Previous thread", "K"],
    ["Back to the list", "U"],
    ["Select or unselect", "X"],
    ["Select a range", "Shift click"],
    ["Select all", "*"],
  ],
  "When asked": [
    ["Approve, answer or send", SUBMIT_KEYS],
    ["Reject, with a reason", "R"],
  ],
  "In a plan or document": [
    ["Select the next block", "J"],
    ["Select the previous block", "K"],
    ["Change the selection", "Shift arrows"],
    ["Comment", "C"],
    ["Replace", "R"],
    ["Strike", "S"],
    ["Next change", "N"],
    ["Previous change", "Shift N"],
  ],
  "On a prototype or an image": [
    ["Start or stop pinning", "P"],
    ["Move the crosshair; finely with Shift", "Arrows"],
    ["Next element", "N"],
    ["Previous element", "Shift N"],
    ["Place the pin", "↵"],
    ["Phone or desktop width", "W"],
    ["Restart the prototype", "Shift R"],
  ],
  "The open thread, or the selection": [
    ["Archive, or bring back", "E"],
    ["Snooze", "B"],
    ["End a snooze", "Shift B"],
    ["Pin or unpin", "P"],
    ["Move to a project", "V"],
    ["Rename", "F2"],
    ["Mark read", "Shift I"],
    ["Mark unread", "Shift U"],
    ["Delete", "#"],
    ["Show activity", "Shift A"],
    ["Result used as is, changed, not used", "1 2 3"],
  ],
  "Reading a change": [
    ["Next or previous line", "J K"],
    ["Select lines", "Shift J K"],
    ["Next or previous change", "N P"],
    ["Next or previous file", "] ["],
    ["Next or previous section", "} {"],
    ["Comment", "C"],
    ["Suggest a replacement", "Shift C"],
    ["Mark the section reviewed, and go on", "V"],
    ["Mark the file reviewed, or not", "X"],
    ["Fold or unfold", "O"],
    ["Split or unified view", "S"],
    ["Old or new side", "H L"],
  ],
  "Go to": [...QUEUE_ORDER, ...PUT_AWAY].map((queue) => [
    QUEUES[queue].name,
    spell(QUEUES[queue].keys),
  ]),
};

/** Groups and actions that a viewer has no use for. */
const FOR_WORK = new Set([
  "New task",
  "When asked",
  "Comment",
  "Replace",
  "Strike",
  "Select the next block",
  "Select the previous block",
  "Change the selection",
  "Start or stop pinning",
  "Move the crosshair; finely with Shift",
  "Next element",
  "Previous element",
  "Place the pin",
  "Archive, or bring back",
  "Snooze",
  "End a snooze",
  "Pin or unpin",
  "Move to a project",
  "Rename",
  "Delete",
  "Result used as is, changed, not used",
  "Suggest a replacement",
]);
const FOR_ANYONE = new Set(["Commands", "Show these shortcuts"]);

function useShortcuts() {
  const [reads, works] = [useCan("read"), useCan("work")];
  const offered = (group: string, action: string) =>
    reads ? works || !(FOR_WORK.has(group) || FOR_WORK.has(action)) : FOR_ANYONE.has(action);
  return Object.entries(SHORTCUTS)
    .map(([group, all]) => [group, all.filter(([action]) => offered(group, action))] as const)
    .filter(([, some]) => some.length > 0);
}

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={onClose}>
      <div className={css.columns}>
        {useShortcuts().map(([group, shortcuts]) => (
          <section key={group} className={css.group}>
            <h3 className="soft">{group}</h3>
            <dl>
              {shortcuts.map(([action, keys]) => (
                <div key={action} className={css.row}>
                  <dt>{action}</dt>
                  <dd>
                    <Key>{keys}</Key>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
