import { X } from "lucide-react";
import type { Thread } from "@/api/types";
import { CommandButtons } from "@/features/filing/CommandButtons";
import { clearSelection } from "@/features/filing/selection";
import { useFiling } from "@/features/filing/useFiling";
import { useCommands } from "@/lib/commands";
import { Menu, MenuCommands } from "@/ui/Menu";

export function SelectionBar({ threads }: { threads: Thread[] }) {
  const { main, rest } = useFiling(threads);
  const clear = { label: "Clear the selection", icon: X, keys: "Escape", run: clearSelection };
  useCommands("Selection", [...main, ...rest, clear]);
  return (
    <>
      <CommandButtons commands={main} look="quiet" />
      {rest.length > 0 && (
        <Menu label="More for the selection" look="quiet">
          <MenuCommands commands={rest} />
        </Menu>
      )}
      <CommandButtons commands={[clear]} look="quiet" />
    </>
  );
}
