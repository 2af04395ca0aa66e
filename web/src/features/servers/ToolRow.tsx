import { useChangeRisk } from "@/api/servers";
import type { Risk, Server, ServerTool } from "@/api/types";
import { useCan } from "@/people";
import { Badge } from "@/ui/Badge";
import { Exact } from "@/ui/Exact";
import { Select } from "@/ui/fields";
import { toastError } from "@/ui/Toast";
import css from "./ToolRow.module.css";

const RISKS: Record<Risk, string> = {
  read: "Only reads: runs unasked",
  contained: "Contained: runs unasked",
  consequential: "Has effects: asks first",
  destructive: "Cannot be undone: asks first",
};

export function ToolRow({ server, tool }: { server: Server; tool: ServerTool }) {
  const change = useChangeRisk(server, tool);
  const decides = useCan("administer");
  const risk = change.isPending ? change.variables : tool.risk;
  return (
    <li className={css.tool}>
      <details className={css.about}>
        <summary>
          <span className={css.title}>
            <Exact>{tool.title}</Exact>
          </span>{" "}
          {tool.changed && <Badge tone="amber">New or changed: asks until accepted</Badge>}
          {tool.risk !== tool.proposed_risk && <Badge>Set by {decides ? "you" : "an admin"}</Badge>}
        </summary>
        <p className="soft">
          <code>
            <Exact>{tool.tool}</Exact>
          </code>
          {"\n"}
          <Exact>{tool.description}</Exact>
          {`\nThe server proposes “${RISKS[tool.proposed_risk]}”.`}
        </p>
      </details>
      <span className={css.risk} data-risk={risk}>
        {decides ? (
          <Select
            aria-label={`Risk of ${tool.title}`}
            value={risk}
            onChange={({ target }) => change.mutate(target.value as Risk, { onError: toastError })}
          >
            {Object.entries(RISKS).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </Select>
        ) : (
          RISKS[risk]
        )}
      </span>
    </li>
  );
}
