import { X } from "lucide-react";
import { useState } from "react";
import { IconButton } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import css from "./Pins.module.css";
import type { Note } from "./protocol";

const MOST = 20;
const WORDS: Record<Note["kind"], string> = {
  blocked: "Blocked, as it has no network:",
  asked: "Not sent with it:",
  failed: "Its script failed:",
  alert: "It says:",
  confirm: "It asked, and was told OK:",
  prompt: "It asked, and was given its default:",
};

const isSpeech = ({ kind }: Note) => kind === "alert" || kind === "confirm" || kind === "prompt";

/** What the prototype could not have, and the last thing that it said. */
export function useNotes(folder: string | undefined, paths: string[]) {
  const [notes, setNotes] = useState<Note[]>([]);

  function plain({ kind, text }: Note): Note | null {
    const address = kind === "asked" || kind === "blocked";
    if (!address || !text.startsWith(`${location.origin}/`)) {
      return kind === "asked" ? null : { kind, text };
    }
    const path = decoded(new URL(text).pathname);
    const name = path.replace(`${folder}/`, "");
    if (!paths.includes(name))
      return name.startsWith(".laterbox/") ? null : { kind: "asked", text: name };
    return kind === "blocked" ? { kind, text: name } : null;
  }

  function add(said: Note) {
    const note = plain(said);
    if (!note) return;
    setNotes((all) => {
      if (isSpeech(note)) return [note, ...all.filter((each) => !isSpeech(each))];
      const known = all.some(({ kind, text }) => kind === note.kind && text === note.text);
      return known || all.length >= MOST ? all : [...all, note];
    });
  }
  return { notes, add, clear: () => setNotes([]) };
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export function Notes({ notes, clear }: ReturnType<typeof useNotes>) {
  if (notes.length === 0) return null;
  return (
    <div className={css.notes} role="status" data-lacking={!notes.every(isSpeech)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul aria-label="From the prototype" tabIndex={0}>
        {notes.map(({ kind, text }) => (
          <li key={kind + text}>
            {WORDS[kind]}{" "}
            <q>
              <Exact>{text}</Exact>
            </q>
          </li>
        ))}
      </ul>
      <IconButton icon={X} label="Dismiss" onClick={clear} />
    </div>
  );
}
