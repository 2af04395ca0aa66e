import { ChevronDown, ChevronUp } from "lucide-react";
import { type RefObject, useRef } from "react";
import { useCommands } from "@/lib/commands";
import { plural } from "@/lib/format";
import { useCan } from "@/people";
import { Button, IconButton } from "@/ui/Button";
import { Choices } from "@/ui/Choices";
import css from "./Document.module.css";

export type View = "rendered" | "source" | "changes";

const VIEWS = [
  { value: "rendered", text: "Rendered" },
  { value: "source", text: "Source" },
  { value: "changes", text: "Changes" },
] as const;

interface Props {
  page: RefObject<HTMLElement | null>;
  view: View;
  onView(view: View): void;
  /** How many passages changed, if there is a version to compare with. */
  changed: { count: number; since: number } | undefined;
  outdated: number;
}

export function Bar({ page, view, onView, changed, outdated }: Props) {
  const count = changed?.count ?? 0;
  const comments = useCan("work");
  const shown = useRef<number | null>(null);
  const show = (selector: string, block: ScrollLogicalPosition) =>
    page.current?.querySelector(selector)?.scrollIntoView({ block });

  function step(by: 1 | -1) {
    shown.current = ((shown.current ?? (by > 0 ? -1 : 0)) + by + count) % count;
    show(`[data-changes~="${shown.current}"]`, "center");
  }

  const steps = [
    { label: "Previous change", icon: ChevronUp, keys: "N", run: () => step(-1) },
    { label: "Next change", icon: ChevronDown, keys: "n", run: () => step(1) },
  ].filter(() => count > 0);
  useCommands("This review", steps);

  return (
    <div className={css.bar}>
      <Choices
        label="View"
        choices={VIEWS.slice(0, count ? 3 : 2)}
        value={view}
        onChange={onView}
      />
      <div className={css.changes}>
        {outdated > 0 && (
          <Button look="link" onClick={() => show("[data-outdated]", "start")}>
            {`${outdated} outdated`}
          </Button>
        )}
        <span className="soft">
          {changed
            ? `${count ? plural(count, "change") : "No changes"} since version ${changed.since}`
            : comments && "Select text to comment"}
        </span>
        {steps.map(({ label, icon, run }) => (
          <IconButton key={label} {...{ label, icon }} onClick={run} />
        ))}
      </div>
    </div>
  );
}
