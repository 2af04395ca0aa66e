import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type SyntheticEvent, useId, useState } from "react";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Input } from "@/ui/fields";
import { ErrorNotice } from "@/ui/Notice";
import type { FilingProps } from "./FilingDialogs";
import { each, file, subject } from "./file";
import css from "./SnoozeDialog.module.css";
import { dayAndTime, fieldValue, snoozeTimes } from "./snoozeTimes";

function moveByArrows({ key, currentTarget }: KeyboardEvent) {
  const { nextElementSibling: ArrowDown, previousElementSibling: ArrowUp } = currentTarget;
  const next = { ArrowDown, ArrowUp }[key];
  if (next instanceof HTMLElement) next.focus();
}

export function SnoozeDialog({ threads, onClose }: FilingProps) {
  const fieldId = useId();
  const [now] = useState(() => new Date());
  const [chosen, setChosen] = useState(() => fieldValue(new Date(now.getTime() + 86_400_000)));
  const snooze = useMutation({
    async mutationFn(until: Date) {
      if (!(until > new Date())) throw new Error("That time has passed. Choose a later one.");
      const changes = each(threads, { snoozed_until: until.toISOString() });
      const done = `${subject(threads)} snoozed until ${dayAndTime(until)}.`;
      await file({ changes, done, putsAway: true });
    },
    onSuccess: onClose,
  });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    snooze.mutate(new Date(chosen));
  }

  return (
    <Dialog title="Snooze until" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <div className={css.times}>
          {snoozeTimes(now).map(({ name, at }) => (
            <button
              key={name}
              type="button"
              onClick={() => snooze.mutate(at)}
              onKeyDown={moveByArrows}
            >
              {name} <span className="soft">{dayAndTime(at)}</span>
            </button>
          ))}
        </div>
        <div className={css.chosen}>
          <label htmlFor={fieldId}>Another time</label>
          <Input
            id={fieldId}
            type="datetime-local"
            required
            max="9998-12-31T23:59"
            value={chosen}
            onChange={(event) => setChosen(event.target.value)}
          />
          <Button type="submit" busy={snooze.isPending}>
            Snooze
          </Button>
        </div>
        <ErrorNotice error={snooze.error} />
        <p className="soft">A thread comes back sooner if there is something new in it.</p>
      </form>
    </Dialog>
  );
}
