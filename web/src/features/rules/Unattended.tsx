import { ShieldCheck, ShieldOff } from "lucide-react";
import { useState } from "react";
import { useUnattended } from "@/api/threads";
import type { Thread } from "@/api/types";
import { useMe, useRights } from "@/people";
import { Button } from "@/ui/Button";
import { Check } from "@/ui/Check";
import { FormDialog } from "@/ui/FormDialog";
import { Select } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { Time } from "@/ui/Time";
import { toastError } from "@/ui/Toast";
import css from "./Unattended.module.css";

const MINUTES = [15, 30, 60, 120, 240, 480, 720, 1440];
const span = (minutes: number) => (minutes < 60 ? `${minutes} min` : `${minutes / 60} h`);

interface DialogProps {
  onChoose(minutes: number): Promise<unknown>;
  onClose(): void;
}

function UnattendedDialog({ onChoose, onClose }: DialogProps) {
  const [minutes, setMinutes] = useState(60);
  return (
    <FormDialog
      title="Run without approvals"
      action={`Run without approvals for ${span(minutes)}`}
      danger
      onSubmit={() => onChoose(minutes)}
      onClose={onClose}
    >
      <p>
        In this one thread, the agent will send, change and run things without asking you, even
        after it has read untrusted content. Each call goes in the ledger. These still hold:
      </p>
      <ul className={css.holds}>
        <li>Your deny and ask rules, and skills’ own gates.</li>
        <li>A call that is marked “Cannot be undone” asks.</li>
        <li>Scheduling work and writing a skill ask.</li>
        <li>Plan first, if it is on.</li>
        <li>Asks that are already open wait for you.</li>
      </ul>
      <Labelled label="Ask again after">
        {(id) => (
          <Select id={id} value={minutes} onChange={({ target }) => setMinutes(+target.value)}>
            {MINUTES.map((each) => (
              <option key={each} value={each}>
                {span(each)}
              </option>
            ))}
          </Select>
        )}
      </Labelled>
    </FormDialog>
  );
}

/** For a thread's menu: the command, and the dialog that it opens. */
export function useUnattendedCommand(thread: Thread) {
  const [open, setOpen] = useState(false);
  const { mutate, mutateAsync } = useUnattended(thread.id);
  const end = () => mutate(null, { onError: toastError });
  const command = thread.unattended_until
    ? { label: "Ask again now", icon: ShieldCheck, run: end }
    : { label: "Run without approvals…", icon: ShieldOff, run: () => setOpen(true) };
  const { work } = useRights()(thread);
  const actsForMe = useMe().id === thread.acts_for_id;
  const offered = work && !thread.trashed_at && (actsForMe || thread.unattended_until);
  return {
    commands: offered ? [command] : [],
    dialog: open && <UnattendedDialog onChoose={mutateAsync} onClose={() => setOpen(false)} />,
  };
}

export function UnattendedBanner({ thread }: { thread: Thread }) {
  const { mutate, isPending } = useUnattended(thread.id);
  const { work } = useRights()(thread);
  if (!thread.unattended_until) return null;
  return (
    <div className={css.banner} role="status">
      <p>
        <strong>Running without approvals</strong> until{" "}
        <Time at={thread.unattended_until} as="moment" />
      </p>
      {work && (
        <Button busy={isPending} onClick={() => mutate(null, { onError: toastError })}>
          Ask again now
        </Button>
      )}
    </div>
  );
}

/** For a new task. Ticking it opens the dialog, and only that turns it on. */
export function UnattendedCheck(props: {
  minutes: number | null;
  onChange(minutes: number | null): void;
}) {
  const { minutes, onChange } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Check
        label="Run without approvals"
        checked={minutes !== null}
        onChange={(wanted) => (wanted ? setOpen(true) : onChange(null))}
      >
        {minutes ? `For ${span(minutes)} from its start.` : "For a time that you set."}
      </Check>
      {open && (
        <UnattendedDialog
          onChoose={async (chosen) => onChange(chosen)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
