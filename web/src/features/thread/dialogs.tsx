import { type SyntheticEvent, useState } from "react";
import { useChangeThread, useDeleteThread } from "@/api/threads";
import type { Thread } from "@/api/types";
import { Button } from "@/ui/Button";
import { Dialog, DialogActions } from "@/ui/Dialog";
import { Input } from "@/ui/fields";
import { ErrorNotice } from "@/ui/Notice";

interface Props {
  thread: Thread;
  onClose(): void;
}

export function RenameDialog({ thread, onClose }: Props) {
  const [title, setTitle] = useState(thread.title);
  const change = useChangeThread(thread.id);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    change.mutate({ title }, { onSuccess: onClose });
  }

  return (
    <Dialog title="Rename thread" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Input
          aria-label="Title"
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
        <ErrorNotice error={change.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={!title.trim()} busy={change.isPending}>
            Rename
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

export function DeleteDialog({ thread, onClose, onDeleted }: Props & { onDeleted(): void }) {
  const remove = useDeleteThread(thread.id);
  return (
    <Dialog title="Delete this thread?" onClose={onClose}>
      <div className="stack">
        <p>
          “{thread.title}” and everything in it is erased, and any work in it stops. This cannot be
          undone.
        </p>
        <ErrorNotice error={remove.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            look="danger"
            busy={remove.isPending}
            onClick={() => remove.mutate(undefined, { onSuccess: onDeleted })}
          >
            Delete
          </Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}
