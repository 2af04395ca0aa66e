import { useState } from "react";
import { useServers } from "@/api/servers";
import type { Server } from "@/api/types";
import { useCan } from "@/people";
import { CodeBlock } from "@/ui/Exact";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { AddServer } from "./editing/ServerEditing";
import { ServerCard } from "./ServerCard";

const EXAMPLE = `{
  "mcpServers": {
    "files": {
      "command": "npx",
      "args": ["-y", "@modelcontextprotocol/server-filesystem", "/path/to/a/folder"]
    }
  }
}`;

/** Those that needed the person when the page opened come first, and stay there once seen to. */
function ServerCards({ servers }: { servers: Server[] }) {
  const [first] = useState(() =>
    servers
      .filter(({ state }) => ["untrusted", "needs_sign_in", "failed"].includes(state))
      .map(({ name }) => name),
  );
  const rank = ({ name }: Server) => (first.includes(name) ? 0 : 1);
  return servers
    .toSorted((a, b) => rank(a) - rank(b))
    .map((server) => <ServerCard key={server.name} server={server} />);
}

export function ServersPage() {
  const query = useServers();
  const servers = query.data;
  const edits = useCan("administer");
  return (
    <Page title="Tool servers" detail="MCP servers give the agent its tools">
      {!servers && <NotLoaded what="the servers" query={query} />}
      {servers?.problem && (
        <Notice tone="red" title="The list of servers cannot be read">
          {servers.problem}
        </Notice>
      )}
      {!edits && <p className="soft">An admin adds servers, and decides what each tool may do.</p>}
      {edits && servers && <AddServer />}
      {servers && <ServerCards servers={servers.items} />}
      {edits && servers && servers.items.length > 0 && (
        <p className="soft">
          These are kept in <code>{servers.path}</code>, which you can also edit. A changed command
          or address needs your trust again.
        </p>
      )}
      {edits && servers?.items.length === 0 && (
        <section className="stack">
          <h2>Add your first server</h2>
          <p>
            Add one above, by its command or its address. Or save a list that you already have as{" "}
            <code>{servers.path}</code>. This one lets the agent work with the files in a folder:
          </p>
          <CodeBlock>{EXAMPLE}</CodeBlock>
          <p>The server then appears here. Nothing runs until you have seen it and trusted it.</p>
        </section>
      )}
    </Page>
  );
}
