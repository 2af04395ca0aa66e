import { useEffect, useRef } from "react";
import { type ServerHealth, useServerLog } from "@/api/servers";
import type { Server } from "@/api/types";
import { plural } from "@/lib/format";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { Exact } from "@/ui/Exact";
import { NotLoaded } from "@/ui/Placeholder";
import { Scrollable } from "@/ui/Scrollable";
import { Time } from "@/ui/Time";
import css from "./ServerHealth.module.css";

export function Health({ server, health }: { server: Server; health: ServerHealth }) {
  const { software, protocol, reconnections, answered_at, retry_at } = health;
  const facts = [
    software,
    protocol && `protocol ${protocol}`,
    server.account?.signed_in && "signed in",
    reconnections > 0 && `reconnected ${plural(reconnections, "time")}`,
    retry_at && `next try at ${new Date(retry_at).toLocaleTimeString()}`,
  ];
  return (
    <span className="soft">
      {answered_at ? "Last answered " : "Not connected since "}
      <Time at={answered_at ?? health.since} as="moment" />
      <Exact>{facts.map((fact) => (fact ? ` · ${fact}` : "")).join("")}</Exact>
    </span>
  );
}

function Lines({ text }: { text: string }) {
  const lines = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const frame = lines.current?.parentElement;
    frame?.scrollTo({ top: frame.scrollHeight });
  }, []);
  return (
    <pre ref={lines}>
      <Exact>{text}</Exact>
    </pre>
  );
}

function Log({ server }: { server: Server }) {
  const query = useServerLog(server);
  if (!query.data) return <NotLoaded what="the log" query={query} />;
  return (
    <Scrollable label={`Log of ${server.name}`} className={css.log}>
      <Lines text={query.data.text || "Nothing yet."} />
    </Scrollable>
  );
}

export function ServerLog({ server }: { server: Server }) {
  return (
    <DisclosureList>
      <Disclosure
        summary={
          <>
            Log <span className="soft">Output and connections</span>
          </>
        }
      >
        <Log server={server} />
      </Disclosure>
    </DisclosureList>
  );
}
