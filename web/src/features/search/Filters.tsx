import { useId } from "react";
import { useSearchParams } from "wouter";
import { PUT_AWAY, QUEUES } from "@/features/inbox/queues";
import { ProjectOptions } from "@/features/projects/ProjectOptions";
import { useMe } from "@/people";
import { Input, Select } from "@/ui/fields";
import css from "./SearchPane.module.css";

export const FILTERS = ["project", "source", "queue", "from", "to"];
export const SOURCES = { title: "Title", person: "You", agent: "Agent" };

/** The start of a local day, so many days after the one in a date field. */
function dayStart(date: string | null, later = 0): string | null {
  const day = new Date(`${date}T00:00`);
  day.setDate(day.getDate() + later);
  return day.getFullYear() > 1970 && day.getFullYear() < 9999 ? day.toISOString() : null;
}

/** The address's filters, as the API takes them. */
export function filtersOf(params: URLSearchParams) {
  return {
    project_id: params.get("project"),
    source: params.get("source"),
    queue: params.get("queue"),
    after: dayStart(params.get("from")),
    before: dayStart(params.get("to"), 1),
  };
}

/** Ties a field to one name in the address. */
export function useBound(params: URLSearchParams) {
  const [, setParams] = useSearchParams();
  return (name: string) => ({
    value: params.get(name) ?? "",
    onChange({ target: { value } }: { target: { value: string } }) {
      const next = new URLSearchParams(params);
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: true });
    },
  });
}

export function Filters({ params }: { params: URLSearchParams }) {
  const id = useId();
  const bound = useBound(params);
  const { alone } = useMe();

  return (
    <div className={css.filters}>
      <Select aria-label="Written by" {...bound("source")}>
        <option value="">Any text</option>
        <option value="title">Titles</option>
        <option value="person">{alone ? "What you wrote" : "What people wrote"}</option>
        <option value="agent">What the agent wrote</option>
      </Select>
      <Select aria-label="List" {...bound("queue")}>
        <option value="">Any list</option>
        {(["action", "unread", "running", ...PUT_AWAY] as const).map((queue) => (
          <option key={queue} value={queue}>
            {QUEUES[queue].name}
          </option>
        ))}
      </Select>
      <Select aria-label="Project" {...bound("project")}>
        <option value="">Any project</option>
        <ProjectOptions />
      </Select>
      <label className="soft" htmlFor={`${id}-from`}>
        From
        <Input id={`${id}-from`} type="date" {...bound("from")} />
      </label>
      <label className="soft" htmlFor={`${id}-to`}>
        To
        <Input id={`${id}-to`} type="date" {...bound("to")} />
      </label>
    </div>
  );
}
