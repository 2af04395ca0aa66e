/** What can be done just now. Menus, keys and the palette all draw on the same commands. */

import type { LucideIcon } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { isComposing, takesKeys } from "./keys";

export interface Command {
  label: string;
  icon: LucideIcon;
  /** As `KeyboardEvent.key` has it. "g a" is one key after the other. */
  keys?: string | undefined;
  danger?: boolean;
  /** Holding its key runs it again and again. */
  repeats?: boolean;
  run(): void;
}

const SEQUENCE_MS = 1500;
const GROUPS = [
  "This review",
  "Selection",
  "This thread",
  "This list",
  "Actions",
  "Go to",
] as const;
type Group = (typeof GROUPS)[number];

const sources = new Set<{ group: Group; read(): Command[] }>();

/** Offers these commands for as long as the component is rendered. */
export function useCommands(group: Group, commands: Command[]): void {
  const read = useEffectEvent(() => commands);
  useEffect(() => {
    const source = { group, read: () => read() };
    sources.add(source);
    return () => void sources.delete(source);
  }, [group]);
}

/** The most particular come first. Not for use while rendering. */
export function currentCommands(): (Command & { group: Group })[] {
  return [...sources]
    .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group))
    .flatMap(({ group, read }) => read().map((command) => ({ ...command, group })));
}

/** "U" as "Shift U", and "g a" as "G then A". */
export function spell(keys: string): string {
  if (keys === "Escape") return "Esc";
  if (/^[A-Z]$/.test(keys)) return `Shift ${keys}`;
  return keys.toUpperCase().replace(" ", " then ");
}

function onHeld(event: KeyboardEvent): void {
  const command = currentCommands().find(({ keys }) => keys === event.key);
  if (!command?.repeats) return;
  event.preventDefault();
  command.run();
}

/** Runs commands by their keys, except in fields, dialogs and menus. */
export function useCommandKeys(): void {
  useEffect(() => {
    let first = { key: "", at: Number.NEGATIVE_INFINITY };

    function onKeyDown(event: KeyboardEvent) {
      // Some layouts need AltGr, which counts as Ctrl and Alt, for "#".
      const chord =
        event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
      if (chord || isComposing(event) || takesKeys(event.target)) return;
      if (event.repeat) return onHeld(event);
      const second = event.timeStamp - first.at < SEQUENCE_MS;
      const typed = second ? `${first.key} ${event.key}` : event.key;
      const commands = currentCommands();
      const begins = commands.some(({ keys }) => keys?.startsWith(`${typed} `));
      first = { key: typed, at: begins ? event.timeStamp : Number.NEGATIVE_INFINITY };
      const command = commands.find(({ keys }) => keys === typed);
      if (!command && !second) return;
      event.preventDefault();
      // The second key of "g r" must not also reject an ask.
      event.stopPropagation();
      command?.run();
    }
    window.addEventListener("keydown", onKeyDown, true);
    return () => window.removeEventListener("keydown", onKeyDown, true);
  }, []);
}
