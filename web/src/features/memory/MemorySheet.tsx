import { useState } from "react";
import { deleteMemory, useMemory } from "@/api/memories";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { FormDialog } from "@/ui/FormDialog";
import { NotLoaded } from "@/ui/Placeholder";
import { Sheet } from "@/ui/Sheet";
import { toast } from "@/ui/Toast";
import { MemoryEditor } from "./MemoryEditor";

export function MemorySheet({ name, onClose }: { name: string; onClose(): void }) {
  const query = useMemory(name);
  // The version that was in view when Delete was pressed.
  const [deleting, setDeleting] = useState<{ version: string | null } | null>(null);
  const remove = query.data !== null && (
    <Button onClick={() => setDeleting({ version: query.data?.version ?? null })}>Delete</Button>
  );

  return (
    <Sheet title={<Exact>{name}</Exact>} actions={remove} onClose={onClose}>
      {query.data === undefined ? (
        <NotLoaded what="the memory" query={query} />
      ) : (
        <MemoryEditor name={name} saved={query.data} onSaved={onClose} />
      )}
      {deleting && (
        <FormDialog
          title="Delete this memory?"
          action="Delete"
          danger
          onSubmit={async () => {
            await deleteMemory(name, deleting.version);
            onClose();
            toast("Memory deleted.");
          }}
          onClose={() => setDeleting(null)}
        >
          <p>
            The agent will no longer know what is in <Exact>{name}</Exact>. This cannot be undone.
          </p>
        </FormDialog>
      )}
    </Sheet>
  );
}
