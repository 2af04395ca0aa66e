import { useLedger } from "@/api/ledger";
import { LineFacts } from "@/features/ledger/LineFacts";
import { labelOf, titleOf } from "@/features/ledger/words";
import { Button } from "@/ui/Button";
import { ErrorNotice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import css from "./Activity.module.css";
import { Line } from "./Line";

/** A thread's lines of the ledger: who decided what. */
export function Decisions({ threadId }: { threadId: string }) {
  const ledger = useLedger(threadId);
  if (!ledger.data) return <NotLoaded what="the decisions" query={ledger} />;
  const all = ledger.data.pages.flatMap((page) => page.items);
  const told = new Set(all.map((line) => line.outcome_seq));
  const lines = all.filter((line) => !(told.has(line.seq) && line.decision === "done"));
  if (lines.length === 0) {
    return (
      <p className="soft">Nothing has been decided here. Approvals and answers will be listed.</p>
    );
  }
  return (
    <>
      <ol className={css.lines} aria-label="Decisions">
        {lines.map((line) => (
          <Line key={line.seq} title={titleOf(line)} at={line.at} label={labelOf(line.decision)}>
            <LineFacts line={line} />
          </Line>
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
