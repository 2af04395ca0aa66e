import { Cpu } from "lucide-react";
import { type SyntheticEvent, useState } from "react";
import { useModels } from "@/api/models";
import { useChangeThread } from "@/api/threads";
import type { Thread } from "@/api/types";
import { ModelPicker } from "@/features/models/ModelPicker";
import { Button } from "@/ui/Button";
import { Dialog, DialogActions } from "@/ui/Dialog";
import { ErrorNotice } from "@/ui/Notice";
import css from "./Reply.module.css";

/** Names the model that will answer, and changes it. */
export function ThreadModel({ thread }: { thread: Thread }) {
  const [choosing, setChoosing] = useState(false);
  const fallback = useModels().data?.default;
  const model = thread.model ?? fallback;
  const name = model?.slice(model.indexOf(":") + 1) ?? "none";
  return (
    <>
      <Button
        look="quiet"
        aria-label={`Change model: ${name}`}
        title="Change model"
        onClick={() => setChoosing(true)}
      >
        <Cpu size={16} />
        <span className={`${css.model} soft one-line`}>{name}</span>
      </Button>
      {choosing && (
        <ModelDialog thread={thread} fallback={fallback} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}

interface DialogProps {
  thread: Thread;
  fallback: string | null | undefined;
  onClose(): void;
}

function ModelDialog({ thread, fallback, onClose }: DialogProps) {
  const [model, setModel] = useState(thread.model);
  const change = useChangeThread(thread.id);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    change.mutate({ model }, { onSuccess: onClose });
  }

  return (
    <Dialog title="Model for this thread" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <ModelPicker
          label="Model"
          unset={fallback ? `Default (${fallback})` : "Default"}
          value={model}
          onChange={setModel}
        />
        <p className="soft">
          The model that you choose is sent this thread so far, with its files.
        </p>
        <ErrorNotice error={change.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" busy={change.isPending}>
            Use this model
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
