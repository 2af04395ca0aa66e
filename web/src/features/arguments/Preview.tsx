import type { Ask } from "@/api/types";
import { plural } from "@/lib/format";
import type { JsonObject } from "@/lib/json";
import { Badge } from "@/ui/Badge";
import { CodeBlock } from "@/ui/Exact";
import { Notice } from "@/ui/Notice";
import { FileDiff } from "./FileDiff";
import css from "./fields.module.css";
import { afterEdit } from "./fileChange";

/** Whether the action reads better as a diff or a command than as its arguments. */
export function hasPreview(ask: Ask): boolean {
  return Boolean(ask.change) || ask.tool === "builtin:shell";
}

/** What would happen with these arguments, which may be the person's edit. */
export function Preview({ ask, args }: { ask: Ask; args: JsonObject }) {
  if (ask.change) {
    const outcome = afterEdit(ask, args);
    if ("problem" in outcome) return <Notice tone="amber">{outcome.problem}</Notice>;
    return <FileDiff path={ask.change.path} before={ask.change.before} after={outcome.after} />;
  }
  const command = String(args.command ?? "");
  const lines = command.trimEnd().split("\n").length;
  const facts = [
    // Blank lines could push the rest of a command out of sight.
    lines > 1 && plural(lines, "line"),
    args.timeout !== undefined && `Stops after ${args.timeout} s`,
  ].filter(Boolean);
  return (
    <figure className={`${css.control} ${css.command}`} aria-label="The command">
      <CodeBlock>{command}</CodeBlock>
      {(args.network === true || facts.length > 0) && (
        <p className="cluster soft">
          {args.network === true && <Badge tone="amber">Uses the network</Badge>}
          {facts.join(" · ")}
        </p>
      )}
    </figure>
  );
}
