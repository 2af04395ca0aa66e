import { useState } from "react";
import { type AgentToken, type IssuedToken, revokeToken, useAgentTokens } from "@/api/agents";
import { useProject } from "@/api/projects";
import { Button } from "@/ui/Button";
import { FormDialog } from "@/ui/FormDialog";
import { NotLoaded } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { Time } from "@/ui/Time";
import css from "./agents.module.css";
import { Issued, NewToken } from "./TokenDialogs";

export function Tokens() {
  const query = useAgentTokens();
  const [making, setMaking] = useState(false);
  const [issued, setIssued] = useState<IssuedToken | null>(null);
  return (
    <section className="stack" aria-label="Any MCP client, over HTTP">
      <h2>Any MCP client, over HTTP</h2>
      <p>
        It needs a token, which stands for one agent in one project. With that it can read the
        project’s threads and decisions, and write its own threads. It can answer nothing.
      </p>
      {!query.data && <NotLoaded what="the tokens" query={query} />}
      {query.data && query.data.length > 0 && (
        <ul className={rows.list} aria-label="Tokens">
          {query.data.map((token) => (
            <Row key={token.id} token={token} />
          ))}
        </ul>
      )}
      <div>
        <Button onClick={() => setMaking(true)}>Make a token</Button>
      </div>
      {making && <NewToken onIssued={setIssued} onClose={() => setMaking(false)} />}
      {issued && !making && <Issued issued={issued} onClose={() => setIssued(null)} />}
    </section>
  );
}

function Row({ token }: { token: AgentToken }) {
  const project = useProject(token.project_id)?.name ?? "its project";
  const [revoking, setRevoking] = useState(false);
  return (
    <li className={css.row}>
      <div>
        <p>
          <strong>{token.label}</strong> in {project}
        </p>
        <p className="soft">
          Made <Time at={token.created_at} as="moment" />
        </p>
      </div>
      <Button aria-label={`Revoke ${token.label} in ${project}`} onClick={() => setRevoking(true)}>
        Revoke
      </Button>
      {revoking && (
        <FormDialog
          title="Revoke this token?"
          action="Revoke"
          danger
          onSubmit={() => revokeToken(token.id)}
          onClose={() => setRevoking(false)}
        >
          <p>
            {token.label} can no longer reach {project} with it. Its threads stay.
          </p>
        </FormDialog>
      )}
    </li>
  );
}
