import { RefreshCw, ScrollText } from "lucide-react";
import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import {
  type LedgerFilter,
  type LedgerLine,
  refreshLedger,
  useLedgerPages,
  useLedgerWebhook,
} from "@/api/ledger";
import { paths } from "@/lib/paths";
import { Only } from "@/people";
import { Button, IconButton, LinkButton } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded, Placeholder } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { Time } from "@/ui/Time";
import { filterOf, narrows, withLine } from "./address";
import { ExportDialog, VerifyDialog } from "./LedgerDialogs";
import { LedgerFilters } from "./LedgerFilters";
import { DecisionBadge, Who } from "./LineFacts";
import { LineSheet } from "./LineSheet";
import { WebhookDialog } from "./WebhookDialog";
import { titleOf } from "./words";

export default function LedgerPage() {
  const [params] = useSearchParams();
  const [dialog, setDialog] = useState<"verify" | "export" | "webhook" | null>(null);
  const hook = useLedgerWebhook().data;
  const filter = filterOf(params);
  const open = params.get("line");
  const close = () => setDialog(null);
  return (
    <Page title="Ledger" detail="Who decided what, and how it went">
      <div className={rows.apart}>
        <div className="cluster">
          <Only who="audit">
            <Button onClick={() => setDialog("verify")}>Verify</Button>
          </Only>
          <Button onClick={() => setDialog("export")}>Export</Button>
          <Only who="administer">
            <Button onClick={() => setDialog("webhook")}>Webhook</Button>
          </Only>
        </div>
        <div className="cluster">
          {narrows(filter) && (
            <LinkButton href={paths.ledger} look="quiet">
              Clear the filters
            </LinkButton>
          )}
          <IconButton icon={RefreshCw} label="Look for new lines" onClick={refreshLedger} />
        </div>
      </div>
      {hook?.state === "failing" && (
        <Notice
          tone="amber"
          title="The webhook is failing"
        >{`${hook.last_error} Its lines wait.`}</Notice>
      )}
      <LedgerFilters params={params} />
      <Lines filter={filter} params={params} />
      {open && <LineSheet seq={open} params={params} />}
      {dialog === "verify" && <VerifyDialog onClose={close} />}
      {dialog === "export" && <ExportDialog filter={filter} onClose={close} />}
      {dialog === "webhook" && <WebhookDialog onClose={close} />}
    </Page>
  );
}

function Lines({ filter, params }: { filter: LedgerFilter; params: URLSearchParams }) {
  const query = useLedgerPages(filter);
  if (!query.data) return <NotLoaded what="the ledger" query={query} />;
  const lines = query.data.pages.flatMap((page) => page.items);
  if (lines.length === 0) {
    return narrows(filter) ? (
      <Placeholder icon={ScrollText} title="No line matches">
        Widen the filters, or clear them.
      </Placeholder>
    ) : (
      <Placeholder icon={ScrollText} title="Nothing has been decided yet">
        Your answers, the calls that rules allow or deny, and changes to the set-up will be listed.
      </Placeholder>
    );
  }
  return (
    <>
      <ol className={rows.list} aria-label="Lines">
        {lines.map((line) => (
          <Row key={line.seq} line={line} href={withLine(params, line.seq)} />
        ))}
      </ol>
      <ErrorNotice error={query.error} />
      {query.hasNextPage && (
        <Button busy={query.isFetching} onClick={() => query.fetchNextPage()}>
          Show earlier
        </Button>
      )}
    </>
  );
}

function Row({ line, href }: { line: LedgerLine; href: string }) {
  const more = [line.tool, line.rule, line.erased && "erased"].filter(Boolean);
  return (
    <li>
      <Link href={href} className={rows.row}>
        <span className={rows.apart}>
          <span className="cluster">
            <strong className={rows.clamped}>
              <Exact>{titleOf(line)}</Exact>
            </strong>
            <DecisionBadge decision={line.decision} />
            {line.outcome && <DecisionBadge decision={line.outcome} />}
          </span>
          <span className="soft">
            <Time at={line.at} as="moment" />
          </span>
        </span>
        <span className="soft one-line">
          {line.seq} · <Who line={line} />
          <Exact>{["", ...more].join(" · ")}</Exact>
        </span>
      </Link>
    </li>
  );
}
