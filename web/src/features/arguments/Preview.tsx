import type { ReactNode } from "react";
import type { Ask } from "@/api/types";
import { plural } from "@/lib/format";
import type { JsonObject } from "@/lib/json";
import { Badge } from "@/ui/Badge";
import { CodeBlock } from "@/ui/Exact";
import { Notice } from "@/ui/Notice";
import { ArgumentList } from "./ArgumentList";
import { FileDiff } from "./FileDiff";
import css from "./fields.module.css";
import { afterEdit } from "./fileChange";
import { isOutsideTool, outsideAction } from "./outsideAction";

/** Whether the action reads better as a diff or a command than as its arguments. */
export function hasPreview(ask: Ask): boolean {
  if (isOutsideTool(ask.tool)) return outsideAction(ask.args ?? {}) !== null;
  return Boolean(ask.change) || ask.tool === "builtin:shell";
}

interface Props {
  ask: Ask;
  args: JsonObject;
  /** A form shows all the arguments as well. */
  besideForm: boolean;
}

/** What would happen with these arguments, which may be the person's edit. */
export function Preview({ ask, args, besideForm }: Props) {
  if (isOutsideTool(ask.tool)) return <OutsidePreview args={args} besideForm={besideForm} />;
  if (ask.change) {
    const outcome = afterEdit(ask, args);
    if ("problem" in outcome) return <Notice tone="amber">{outcome.problem}</Notice>;
    return <FileDiff path={ask.change.path} before={ask.change.before} after={outcome.after} />;
  }
  return (
    <Command
      command={String(args.command ?? "")}
      badge={args.network === true && <Badge tone="amber">Uses the network</Badge>}
      limit={args.timeout !== undefined && `Stops after ${args.timeout} s`}
    />
  );
}

/** Laterbox does not know what its other arguments mean, so none of them is left out. */
function OutsidePreview({ args, besideForm }: Omit<Props, "ask">) {
  const action = outsideAction(args);
  const rest = action?.rest ?? args;
  return (
    <>
      {action &&
        ("command" in action ? (
          <Command command={action.command} />
        ) : (
          <FileDiff path={action.path} before={action.before} after={action.after} excerpt />
        ))}
      {!besideForm && Object.keys(rest).length > 0 && <ArgumentList args={rest} />}
    </>
  );
}

interface CommandProps {
  command: string;
  badge?: ReactNode;
  limit?: string | false;
}

function Command({ command, badge, limit }: CommandProps) {
  const lines = command.trimEnd().split("\n").length;
  // Blank lines could push the rest of a command out of sight.
  const facts = [lines > 1 && plural(lines, "line"), limit].filter(Boolean);
  return (
    <figure className={`${css.control} ${css.command}`} aria-label="The command">
      <CodeBlock>{command}</CodeBlock>
      {(badge || facts.length > 0) && (
        <p className="cluster soft">
          {badge}
          {facts.join(" · ")}
        </p>
      )}
    </figure>
  );
}
