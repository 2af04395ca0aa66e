import { type FormEvent, useState } from "react";
import { type Pace, type PaceChange, useChangePace, usePace } from "@/api/pace";
import { plural } from "@/lib/format";
import { Button } from "@/ui/Button";
import { LabelledInput } from "@/ui/Labelled";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import { toast } from "@/ui/Toast";
import css from "./pace.module.css";

type Name = keyof PaceChange;
type Typed = Partial<Record<Name, string>>;

const COUNT = { type: "number", min: 1, max: 1_000_000, placeholder: "No limit" };
const DOLLARS = { ...COUNT, min: 0, step: "any", placeholder: "No cap" };

/** An empty field switches its limit off. */
function toValue(name: string, text: string): string | number | null {
  if (name === "timezone") return text.trim() || null;
  return name === "daily_cost" && text === "" ? null : Number(text);
}

export function PaceSettings() {
  const query = usePace();
  return query.data ? <Limits pace={query.data} /> : <NotLoaded what="the limits" query={query} />;
}

function Limits({ pace }: { pace: Pace }) {
  const save = useChangePace();
  const [typed, setTyped] = useState<Typed>({});
  const changes = Object.entries(typed).map(([name, text]) => [name, toValue(name, text)]);

  const bound = (name: Name) => ({
    value: typed[name] ?? String(pace[name] || ""),
    readOnly: save.isPending,
    onChange: ({ target }: { target: HTMLInputElement }) =>
      setTyped({ ...typed, [name]: target.value }),
  });

  function submit(event: FormEvent) {
    event.preventDefault();
    save.mutate(Object.fromEntries(changes), {
      onSuccess() {
        setTyped({});
        toast("Limits saved.");
      },
    });
  }

  return (
    <form className="stack" aria-label="Pace" onSubmit={submit}>
      <div>
        <h2>Pace</h2>
        <p className="soft">
          When a sitting reaches one of these, Laterbox says so, once. A pause of 15 minutes ends
          the sitting.
        </p>
      </div>
      <div className={css.fields}>
        <LabelledInput label="Lines in a sitting" {...COUNT} {...bound("sitting_lines")} />
        <LabelledInput label="Decisions in a sitting" {...COUNT} {...bound("sitting_decisions")} />
        <LabelledInput label="Minutes in a sitting" {...COUNT} {...bound("sitting_minutes")} />
      </div>
      <p className="soft">
        At either of the next two, scheduled work waits until there is room. Now:{" "}
        {plural(pace.open_asks, "open ask")}, and ${pace.spent_today.toFixed(2)} spent today
        {pace.unpriced_today > 0 &&
          `, not counting ${plural(pace.unpriced_today, "request")} with no known price`}
        .
      </p>
      <div className={css.fields}>
        <LabelledInput label="Open asks" {...COUNT} {...bound("max_open_asks")} />
        <LabelledInput label="US dollars a day" {...DOLLARS} {...bound("daily_cost")} />
        <LabelledInput label="The day's time zone" {...bound("timezone")} />
      </div>
      {pace.held_because && <Notice tone="amber">{pace.held_because}</Notice>}
      <ErrorNotice error={save.error} />
      <div className="cluster">
        <Button type="submit" disabled={changes.length === 0} busy={save.isPending}>
          Set limits
        </Button>
      </div>
    </form>
  );
}
