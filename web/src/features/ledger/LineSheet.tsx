import { Link, useLocation } from "wouter";
import { type LedgerLine, useLedgerLine, usePolicyVersion } from "@/api/ledger";
import { ArgumentList } from "@/features/arguments/ArgumentList";
import { paths } from "@/lib/paths";
import { Only } from "@/people";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { CodeBlock, Exact } from "@/ui/Exact";
import { Fact, Facts } from "@/ui/Facts";
import { Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import { Sheet } from "@/ui/Sheet";
import { withLine } from "./address";
import { DecisionBadge, LineFacts } from "./LineFacts";
import css from "./ledger.module.css";
import { CREDENTIALS, PROGRAMS, short, titleOf } from "./words";

export function LineSheet({ seq, params }: { seq: string; params: URLSearchParams }) {
  const [, navigate] = useLocation();
  const query = useLedgerLine(seq);
  const line = query.data;
  return (
    <Sheet
      title={`Line ${seq}`}
      onClose={() => navigate(withLine(params, null), { replace: true })}
    >
      {line ? (
        <div className="stack" key={line.seq}>
          <div className="cluster">
            <h3>
              <Exact>{titleOf(line)}</Exact>
            </h3>
            <DecisionBadge decision={line.decision} />
          </div>
          <LineFacts line={line} hrefOf={(other) => withLine(params, other)} />
          <Origin line={line} />
          <Closer line={line} />
        </div>
      ) : (
        <NotLoaded what="the line" query={query} />
      )}
    </Sheet>
  );
}

function Origin({ line }: { line: LedgerLine }) {
  const { client, credential_id, program, user_agent, thread_id, call_id } = line;
  const claims = [program && (PROGRAMS[program] ?? program), user_agent].filter(Boolean);
  return (
    <Facts>
      <Fact name="When">
        {new Date(line.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" })}
      </Fact>
      {client && (
        <Fact name="Credential">
          {CREDENTIALS[client] ?? client} {credential_id && <code>{credential_id}</code>}
        </Fact>
      )}
      {claims.length > 0 && (
        <Fact name="Client, by its own claim">
          <Exact>{claims.join(" · ")}</Exact>
        </Fact>
      )}
      {thread_id && (
        <Fact name="See also">
          <span className="cluster">
            {!line.erased && (
              <Only who="read">
                <Link href={paths.thread("all", thread_id)}>The thread</Link>
              </Only>
            )}
            <Link href={`${paths.ledger}?thread=${thread_id}`}>All its lines</Link>
            {call_id && <Link href={`${paths.ledger}?call=${call_id}`}>This call’s lines</Link>}
          </span>
        </Fact>
      )}
    </Facts>
  );
}

function Closer({ line }: { line: LedgerLine }) {
  const { context, previous, digest } = line.detail ?? {};
  const changed = line.decision === "policy_changed";
  const { hash, previous_hash, content_hash } = line;
  const summary = (name: string, more: string) => (
    <>
      <span>{name}</span>
      <span className="soft one-line">{more}</span>
    </>
  );
  return (
    <DisclosureList>
      {line.policy_version && (
        <Disclosure
          startOpen={changed}
          summary={summary("The policy in force", short(line.policy_version))}
        >
          <Policy
            version={line.policy_version}
            against={changed && typeof previous === "string" ? previous : null}
          />
        </Disclosure>
      )}
      {context !== undefined && (
        <Disclosure summary={summary("Circumstances", "What rules could go by")}>
          <ArgumentList args={{ context }} />
        </Disclosure>
      )}
      <Disclosure summary={summary("Hashes", short(hash))}>
        <ArgumentList args={{ hash, previous_hash, content_hash, ...(digest ? { digest } : {}) }} />
      </Disclosure>
    </DisclosureList>
  );
}

function Policy({ version, against }: { version: string; against: string | null }) {
  const query = usePolicyVersion(version, against);
  if (!query.data) return <NotLoaded what="the policy" query={query} />;
  const { text, diff, problem } = query.data;
  return (
    <div className="stack">
      {problem && (
        <Notice tone="amber" title="It could not be read">
          {problem}
        </Notice>
      )}
      {text ? <CodeBlock>{text}</CodeBlock> : <p>It was empty, so each tool’s risk decided.</p>}
      {diff && (
        <>
          <h4>What changed</h4>
          <pre className={css.diff}>
            {diff
              .split("\n")
              .slice(2)
              .map((row, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: rows have no identity, and hold no state
                <span key={place} data-sign={row[0]}>
                  <Exact>{row}</Exact>
                </span>
              ))}
          </pre>
        </>
      )}
    </div>
  );
}
