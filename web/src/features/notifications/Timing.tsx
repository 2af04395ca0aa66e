import { type FormEvent, useState } from "react";
import { type NotificationSetup, useChangeNotifications } from "@/api/notifications";
import { useCan } from "@/people";
import { Button } from "@/ui/Button";
import { Input, Select } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";
import css from "./notifications.module.css";

const MINUTES = [0, 15, 60, 240, 720, 1440];

function span(minutes: number): string {
  if (minutes % 60) return `${minutes} min`;
  return minutes === 60 ? "an hour" : `${minutes / 60} hours`;
}

export function Timing({ setup }: { setup: NotificationSetup }) {
  const change = useChangeNotifications();
  const setsAddress = useCan("administer");
  const [start = "22:00", end = "07:00"] = setup.quiet_hours?.split("-") ?? [];
  const [quiet, setQuiet] = useState(setup.quiet_hours !== null);

  function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string) => String(form.get(name) ?? "").trim();
    const wanted = {
      digest_minutes: Number(text("digest")),
      remind_minutes: Number(text("remind")),
      quiet_hours: quiet ? `${text("start")}-${text("end")}` : null,
      timezone: quiet ? text("timezone") : setup.timezone,
      ...(setsAddress && { public_url: text("public_url") || null }),
      content: form.has("content"),
    };
    change.mutate(wanted, { onSuccess: () => toast("Saved.") });
  }

  return (
    <form className="stack" onSubmit={save}>
      <div>
        <h2>When, and what</h2>
        <p className="soft">
          An ask that stops a run notifies at once. A notification only opens the page: it never
          approves anything.
        </p>
      </div>
      <div className={css.fields}>
        <Minutes
          label="Finished work and other questions"
          name="digest"
          saved={setup.digest_minutes}
          words={(each) => (each ? `Gathered for ${span(each)}` : "At once")}
        />
        <Minutes
          label="One reminder of an ask"
          name="remind"
          saved={setup.remind_minutes}
          words={(each) => (each ? `After ${span(each)}` : "Never")}
        />
      </div>
      <label className="cluster">
        <input
          type="checkbox"
          checked={quiet}
          onChange={({ target }) => setQuiet(target.checked)}
        />
        Keep quiet hours
      </label>
      {quiet && (
        <div className={css.fields}>
          <Labelled label="From">
            {(id) => <Input id={id} name="start" type="time" required defaultValue={start} />}
          </Labelled>
          <Labelled label="Until">
            {(id) => <Input id={id} name="end" type="time" required defaultValue={end} />}
          </Labelled>
          <Labelled label="Time zone">
            {(id) => (
              <Input
                id={id}
                name="timezone"
                list="zones"
                required
                defaultValue={setup.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone}
              />
            )}
          </Labelled>
          <datalist id="zones">
            {Intl.supportedValuesOf("timeZone").map((zone) => (
              <option key={zone} value={zone} />
            ))}
          </datalist>
        </div>
      )}
      {setup.quiet_now && <Notice>It is quiet now. What waits will come as one digest.</Notice>}
      <label className="cluster">
        <input type="checkbox" name="content" defaultChecked={setup.content} />
        Name the project and the question
      </label>
      {setsAddress && (
        <Labelled label="Address for links, if you reach Laterbox at another">
          {(id) => (
            <Input
              id={id}
              name="public_url"
              type="url"
              placeholder={setup.link_base}
              defaultValue={setup.public_url ?? ""}
            />
          )}
        </Labelled>
      )}
      <ErrorNotice error={change.error} />
      <div className="cluster">
        <Button type="submit" look="primary" busy={change.isPending}>
          Save
        </Button>
      </div>
    </form>
  );
}

interface MinutesProps {
  label: string;
  name: string;
  saved: number;
  words(minutes: number): string;
}

function Minutes({ label, name, saved, words }: MinutesProps) {
  const offered = [...new Set([...MINUTES, saved])].sort((a, b) => a - b);
  return (
    <Labelled label={label}>
      {(id) => (
        <Select id={id} name={name} defaultValue={saved}>
          {offered.map((each) => (
            <option key={each} value={each}>
              {words(each)}
            </option>
          ))}
        </Select>
      )}
    </Labelled>
  );
}
