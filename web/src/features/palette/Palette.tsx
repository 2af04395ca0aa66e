import { MessageSquare, Search } from "lucide-react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "wouter";
import { QUERY_CHARS, useHits } from "@/api/search";
import { asTyped, usePaused } from "@/features/search/words";
import { currentCommands, spell } from "@/lib/commands";
import { paths } from "@/lib/paths";
import { createStore, useStore } from "@/lib/store";
import { useCan } from "@/people";
import { Dialog } from "@/ui/Dialog";
import { Exact } from "@/ui/Exact";
import { Key } from "@/ui/Key";
import { type Choice, matching, Picker } from "@/ui/Picker";

type Commands = ReturnType<typeof currentCommands>;

const SHOWN_THREADS = 8;
/** The commands that were on offer when the palette opened. */
const offered = createStore<Commands | null>(null);
const close = () => offered.set(null);

export const openPalette = () => offered.set(currentCommands());

function onKeyDown(event: KeyboardEvent) {
  const chord = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
  if (!chord || event.key?.toLowerCase() !== "k") return;
  event.preventDefault();
  if (offered.get()) close();
  else if (!document.querySelector("[role=dialog]")) openPalette();
}

export function Palette() {
  const commands = useStore(offered);
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    commands && (
      <Dialog title="Commands" wide onClose={close}>
        <Choices commands={commands} />
      </Dialog>
    )
  );
}

/** A closing dialog hands the focus back a moment later. What it runs may want the focus itself. */
const afterClosing = (run: () => void) => () => {
  flushSync(close);
  setTimeout(run);
};

function Choices({ commands }: { commands: Commands }) {
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const [composed, setComposed] = useState("");
  const searches = useCan("read");
  const q = asTyped(usePaused(searches ? composed : ""));
  const query = useHits({ q, source: "title" });
  // Threads found for earlier text must not take the Enter that was meant for this.
  const current = q !== "" && q === asTyped(text) && !query.isPlaceholderData;
  const hits = current ? (query.data ?? []) : [];

  const choices: Choice[] = [
    ...matching(commands, ({ label }) => label, text).map(({ label, icon, group, keys, run }) => ({
      id: String(commands.findIndex((command) => command.run === run)),
      icon,
      label,
      group,
      detail: keys && <Key hint>{spell(keys)}</Key>,
      choose: afterClosing(run),
    })),
    ...hits.slice(0, SHOWN_THREADS).map(({ thread }) => ({
      id: thread.id,
      icon: MessageSquare,
      label: <Exact>{thread.title}</Exact>,
      group: "Thread",
      choose: afterClosing(() => navigate(paths.thread("all", thread.id))),
    })),
  ];
  if (searches && text.trim()) {
    choices.push({
      id: "search",
      icon: Search,
      label: `Search all messages for “${text.trim()}”`,
      choose: afterClosing(() => navigate(`${paths.search}?${new URLSearchParams({ q: text })}`)),
    });
  }

  function onText(value: string, composing: boolean) {
    setText(value);
    if (!composing) setComposed(value);
  }

  return (
    <Picker
      label="Find a command, a place or a thread"
      text={text}
      maxLength={QUERY_CHARS}
      choices={choices}
      onText={onText}
    />
  );
}
