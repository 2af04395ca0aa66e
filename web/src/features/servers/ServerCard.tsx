import { useStatus } from "@/api/access";
import { useDistrust, useSignIn, useSignOut, useTrust } from "@/api/servers";
import type { Server } from "@/api/types";
import { plural, shellLine } from "@/lib/format";
import { Only, useCan } from "@/people";
import { Badge, type Label } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { CodeBlock, Exact } from "@/ui/Exact";
import { Fact, Facts } from "@/ui/Facts";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Spinner } from "@/ui/Spinner";
import { EditServer } from "./editing/ServerEditing";
import css from "./ServerCard.module.css";
import { Health, ServerLog } from "./ServerHealth";
import { ToolRow } from "./ToolRow";

const STATES: Record<Server["state"], Label> = {
  untrusted: { text: "Waits for your trust", tone: "amber" },
  connecting: { text: "Connecting", tone: "plain" },
  connected: { text: "Connected", tone: "green" },
  needs_sign_in: { text: "Needs a sign-in", tone: "amber" },
  failed: { text: "Failed", tone: "red" },
  disabled: { text: "Turned off", tone: "plain" },
};

const AWAITS_AN_ADMIN: Label = { text: "Waits for an admin’s trust", tone: "amber" };
const NO_ADDRESS: Label = { text: "Not configured yet", tone: "plain" };

const RUNS_HERE = "This runs on the computer where Laterbox is, with your permissions.";
const RUNS_ELSEWHERE = "This address is sent the agent’s calls, and the headers above.";

/** What trusting would do now, if anything. */
function trustLabel({ state, transport, tools }: Server): string | null {
  if (state === "untrusted") return transport === "stdio" ? "Trust and start" : "Trust and connect";
  if (state === "failed") return "Try again";
  const changed = tools.filter((tool) => tool.changed).length;
  return changed > 0 ? `Accept ${plural(changed, "changed tool")}` : null;
}

export function ServerCard({ server }: { server: Server }) {
  const trust = useTrust(server);
  const distrust = useDistrust(server);
  const signIn = useSignIn(server.name);
  const signOut = useSignOut(server);
  const trusts = useCan("administer");
  const states = trusts ? STATES : { ...STATES, untrusted: AWAITS_AN_ADMIN };
  const { text, tone } = server.url?.trim() === "" ? NO_ADDRESS : states[server.state];
  const { account } = server;
  const locked = server.state === "needs_sign_in";
  const label = trustLabel(server);
  const untrusted = server.state === "untrusted";

  return (
    <section className={css.card} aria-label={server.name} data-waits={untrusted || locked}>
      <header className={css.header}>
        <h2>
          <Exact>{server.name}</Exact>
        </h2>
        <Badge tone={tone}>
          {server.state === "connecting" && <Spinner />}
          {text}
        </Badge>
      </header>
      <div className={`${css.body} stack`}>
        <Launch server={server} />
        {server.problem && (
          <Notice tone={server.state === "failed" ? "red" : "amber"}>{server.problem}</Notice>
        )}
        {untrusted && trusts && (
          <p className="soft">
            {server.transport === "stdio" ? RUNS_HERE : RUNS_ELSEWHERE} Trust it only if you know
            where it comes from.
          </p>
        )}
        {account?.problem && !signIn.error && <Notice tone="red">{account.problem}</Notice>}
        <ErrorNotice error={trust.error ?? distrust.error ?? signIn.error ?? signOut.error} />
        <div className="cluster">
          {account && !account.signed_in && (locked || server.state === "connected") && (
            <Button
              look={locked ? "primary" : "plain"}
              busy={signIn.isPending}
              onClick={() => signIn.mutate()}
            >
              Sign in
            </Button>
          )}
          {account?.signed_in && (
            <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
              Sign out
            </Button>
          )}
          <Only who="administer">
            {label && (
              <Button look="primary" busy={trust.isPending} onClick={() => trust.mutate()}>
                {label}
              </Button>
            )}
            {!untrusted && server.state !== "disabled" && (
              <Button busy={distrust.isPending} onClick={() => distrust.mutate()}>
                Stop trusting
              </Button>
            )}
            <EditServer server={server} />
          </Only>
        </div>
        <Only who="administer">{server.health && <ServerLog server={server} />}</Only>
      </div>
      {server.tools.length > 0 && (
        <>
          <h3 className={css.toolsHeading}>
            {plural(server.tools.length, "tool")}{" "}
            <span className="soft">
              The server proposes each one’s risk.<Only who="administer"> You decide.</Only>
            </span>
          </h3>
          <ul className={css.tools}>
            {server.tools.map((tool) => (
              <ToolRow key={tool.name} server={server} tool={tool} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

/** A server starts in the data folder, and a relative `cwd` is taken from there. */
function startFolder(cwd: string | null, home: string | undefined): string | null | undefined {
  if (!cwd) return home;
  return home && !/^[/~$]/.test(cwd) ? `${home}/${cwd}` : cwd;
}

const listed = (values: object) =>
  Object.entries(values)
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n");

function Launch({ server }: { server: Server }) {
  const { command, args, env, cwd, url, health } = server;
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellLine([value])}`);
  const home = useStatus().data?.home;
  const facts = {
    Command: command && shellLine([command, ...args]),
    [server.transport === "sse" ? "Address (SSE)" : "Address"]: url,
    Headers: listed(server.headers),
    "Sign-in": listed(server.oauth),
    Environment: command && variables.join("\n"),
    Folder: command && startFolder(cwd, home),
  };
  return (
    <Facts>
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <Fact key={name} name={name}>
              <CodeBlock>{value}</CodeBlock>
            </Fact>
          ),
      )}
      {server.plugin && (
        <Fact name="Plugin">
          <Exact>{server.plugin}</Exact>
        </Fact>
      )}
      {health && (
        <Fact name="Health">
          <Health server={server} health={health} />
        </Fact>
      )}
    </Facts>
  );
}
