import { type LedgerLine, useLedger } from "@/api/ledger";
import { ArgumentList } from "@/features/arguments/ArgumentList";
import { ChangeList } from "@/features/arguments/ChangeList";
import { changesBetween } from "@/features/arguments/changes";
import { RuleName } from "@/features/rules/RuleName";
import { useName } from "@/features/thread/Said";
import { humanize } from "@/lib/format";
import type { Label } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { Fact, Facts } from "@/ui/Facts";
import { ErrorNotice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import css from "./Activity.module.css";
import { Line } from "./Line";

const DECISIONS: Record<string, Label> = {
  allow: { text: "Allowed", tone: "green" },
  approve: { text: "Approved", tone: "green" },
  edit: { text: "Approved with edits", tone: "green" },
  deny: { text: "Denied", tone: "plain" },
  reject: { text: "Rejected", tone: "plain" },
  respond: { text: "Answered", tone: "plain" },
  withdraw: { text: "Withdrawn", tone: "plain" },
  answered_there: { text: "Answered in its own window", tone: "plain" },
  reported_done: { text: "Reported as done", tone: "green" },
  reported_failed: { text: "Reported as failed", tone: "red" },
  cancel: { text: "Stopped", tone: "plain" },
  unknown: { text: "Outcome unknown", tone: "amber" },
};

function Decision({ line }: { line: LedgerLine }) {
  const { asked, digest: _, proposed_args: proposed, ...words } = line.detail ?? {};
  const person = useName(line.actor);
  return (
    <Line
      title={
        typeof asked === "string" ? asked : humanize(line.tool?.split(":").at(-1) ?? "This thread")
      }
      at={line.at}
      label={DECISIONS[line.decision] ?? { text: humanize(line.decision), tone: "plain" }}
    >
      {line.args && <ArgumentList args={line.args} />}
      {Object.keys(words).length > 0 && <ArgumentList args={words} />}
      <Facts>
        {proposed !== undefined && (
          <Fact name="Edited">
            <ChangeList changes={changesBetween(proposed, line.args)} />
          </Fact>
        )}
        <Fact name="Decided by">{line.actor_id === null ? "Laterbox, unasked" : person}</Fact>
        {line.rule && (
          <Fact name="Rule">
            <RuleName>{line.rule}</RuleName>
          </Fact>
        )}
        {line.tool && (
          <Fact name="Tool">
            <code>
              <Exact>{line.tool}</Exact>
            </code>
          </Fact>
        )}
        <Fact name="Ledger line">
          {line.seq} · <code title={line.hash}>{line.hash.slice(0, 12)}</code>
        </Fact>
      </Facts>
    </Line>
  );
}

/** A thread's lines of the ledger: who decided what. */
export function Decisions({ threadId }: { threadId: string }) {
  const ledger = useLedger(threadId);
  if (!ledger.data) return <NotLoaded what="the decisions" query={ledger} />;
  const lines = ledger.data.pages.flatMap((page) => page.items);
  if (lines.length === 0) {
    return (
      <p className="soft">Nothing has been decided here. Approvals and answers will be listed.</p>
    );
  }
  return (
    <>
      <ol className={css.lines} aria-label="Decisions">
        {lines.map((line) => (
          <Decision key={line.seq} line={line} />
        ))}
      </ol>
      <ErrorNotice error={ledger.error} />
      {ledger.hasNextPage && (
        <Button busy={ledger.isFetching} onClick={() => ledger.fetchNextPage()}>
          Show later
        </Button>
      )}
    </>
  );
}
