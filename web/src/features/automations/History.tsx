import { memo, useState } from "react";
import { Link } from "wouter";
import { type Occurrence, type Outcome, useOccurrences } from "@/api/automations";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { Select } from "@/ui/fields";
import { ErrorNotice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { Spinner } from "@/ui/Spinner";
import { Time } from "@/ui/Time";
import { hasRun, lateness, TRIGGERS, useOutcomes } from "./words";

export function OutcomeBadge({ outcome }: { outcome: Outcome }) {
  const { text, tone } = useOutcomes()[outcome];
  return (
    <Badge tone={tone}>
      {outcome === "running" && <Spinner />}
      {text}
    </Badge>
  );
}

export function History({ id, mine }: { id: string; mine: boolean }) {
  const [only, setOnly] = useState<Outcome | null>(null);
  const outcomes = useOutcomes();
  const query = useOccurrences(id, only);
  const occurrences = query.data?.pages.flatMap((page) => page.items);
  return (
    <section className="stack">
      <div className={rows.apart}>
        <h2>History</h2>
        <Select
          aria-label="Outcome"
          value={only ?? ""}
          onChange={({ target }) => setOnly((target.value as Outcome) || null)}
        >
          <option value="">Every outcome</option>
          {Object.entries(outcomes).map(([value, { text }]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      </div>
      {!occurrences ? (
        <NotLoaded what="the history" query={query} />
      ) : occurrences.length === 0 ? (
        <p className="soft">
          {only
            ? "No run has this outcome."
            : mine
              ? "It has not run yet. Run now tries it out."
              : "It has no run that you can see."}
        </p>
      ) : (
        <ul className={rows.list} aria-label="History">
          {occurrences.map((occurrence) => (
            <Row key={occurrence.id} occurrence={occurrence} />
          ))}
        </ul>
      )}
      {query.isFetchNextPageError && <ErrorNotice error={query.error} />}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Show earlier
        </Button>
      )}
    </section>
  );
}

const Row = memo(function Row({ occurrence }: { occurrence: Occurrence }) {
  const { outcome, trigger, thread_id, summary, due_at, count, delivery_id } = occurrence;
  const late = lateness(occurrence);
  const ran = hasRun(outcome);
  const said = ran && !thread_id ? "Its thread was erased." : outcome !== "quiet" && summary;
  const content = (
    <>
      <span className={rows.apart}>
        <span className="cluster">
          <Time at={due_at} as="moment" />
          <OutcomeBadge outcome={outcome} />
          {count > 1 && <Badge>{plural(count, "time")}</Badge>}
          {late && <Badge tone="amber">{late}</Badge>}
        </span>
        <span className="soft" title={delivery_id ? `Delivery ${delivery_id}` : undefined}>
          {TRIGGERS[trigger]}
        </span>
      </span>
      {said && (
        <span className={`${rows.clamped} soft`}>
          <Exact>{said}</Exact>
        </span>
      )}
    </>
  );
  return (
    <li>
      {thread_id ? (
        <Link href={paths.thread("all", thread_id)} className={rows.row}>
          {content}
        </Link>
      ) : (
        <div className={rows.row}>{content}</div>
      )}
    </li>
  );
});
