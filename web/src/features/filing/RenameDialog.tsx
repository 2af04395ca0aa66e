import { useState } from "react";
import { FormDialog } from "@/ui/FormDialog";
import { Input } from "@/ui/fields";
import type { FilingProps } from "./FilingDialogs";
import { file, subject } from "./file";

export const TITLE_CHARS = 200;

export function RenameDialog({ threads, onClose }: FilingProps) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const changes = threads.flatMap(({ id, title: old }) => {
    const title = typed[id]?.trim() ?? old;
    return title === old ? [] : [{ id, title }];
  });
  const alone = threads.length === 1;

  async function rename() {
    if (changes.length > 0) await file({ changes, done: `${subject(changes)} renamed.` });
  }

  return (
    <FormDialog
      title={alone ? "Rename thread" : `Rename ${subject(threads)}`}
      action="Rename"
      incomplete={changes.some(({ title }) => !title)}
      onSubmit={rename}
      onClose={onClose}
    >
      {threads.map(({ id, title }) => (
        <Input
          key={id}
          aria-label={alone ? "Title" : `Title of “${title}”`}
          maxLength={TITLE_CHARS}
          value={typed[id] ?? title}
          onChange={(event) => setTyped({ ...typed, [id]: event.target.value })}
        />
      ))}
    </FormDialog>
  );
}
