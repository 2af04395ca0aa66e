import { Link } from "wouter";
import { type Conversation, useConnected } from "@/api/agents";
import { useProject } from "@/api/projects";
import { paths } from "@/lib/paths";
import { Badge } from "@/ui/Badge";
import { Exact } from "@/ui/Exact";
import { NotLoaded } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import css from "./agents.module.css";

export function Connected() {
  const query = useConnected();
  // The server lists the last heard from first, which would shuffle the rows.
  const connected = query.data && [...query.data].sort((a, b) => a.id.localeCompare(b.id));
  return (
    <section className="stack" aria-label="Connected now">
      <h2>Connected now</h2>
      {!connected && <NotLoaded what="who is connected" query={query} />}
      {connected?.length === 0 && (
        <p className="soft">Nobody. Once an agent is connected, its conversations show here.</p>
      )}
      {connected && connected.length > 0 && (
        <ul className={rows.list}>
          {connected.map((each) => (
            <Row key={each.id} conversation={each} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Row({
  conversation: { label, title, project_id, wakes },
}: {
  conversation: Conversation;
}) {
  const project = useProject(project_id);
  return (
    <li className={css.row}>
      <div>
        <p>
          <strong>{label}</strong>
          {project && (
            <>
              {" in "}
              <Link href={paths.project(project.id)}>{project.name}</Link>
            </>
          )}
        </p>
        {title && (
          <p className="soft">
            <Exact>{title}</Exact>
          </p>
        )}
      </div>
      <Badge tone={wakes ? "green" : "plain"}>{wakes ? "A reply wakes it" : "Not woken"}</Badge>
    </li>
  );
}
