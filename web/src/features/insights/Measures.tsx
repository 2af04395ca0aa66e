import { type ReactNode, useId } from "react";
import type { Adoption, Spread, Stats } from "@/api/stats";
import { dollars, plural } from "@/lib/format";
import { Chart } from "./Chart";
import css from "./insights.module.css";
import { count, duration, money, NO_DATA, outOf, percent } from "./words";

interface Props {
  definition: Stats["definitions"][string] | undefined;
  figure: string;
  /** What the figure is worked out from. */
  basis: string;
  facts: Record<string, string>;
  children: ReactNode;
}

function Measure({ definition, figure, basis, facts, children }: Props) {
  const titleId = useId();
  return (
    <section className={css.measure} aria-labelledby={titleId}>
      <div>
        <h2 id={titleId}>{definition?.term}</h2>
        <p className={css.figure}>
          <strong data-none={figure === NO_DATA}>{figure}</strong> {basis}
        </p>
        <dl className={css.facts}>
          {Object.entries(facts).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {children}
      <p className={`${css.definition} soft`}>{definition?.text}</p>
    </section>
  );
}

const times = ({ count: many, median_seconds: median, p90_seconds: p90 }: Spread) =>
  many ? `median ${duration(median)}, 90th ${duration(p90)}, of ${count(many)}` : NO_DATA;

function fates(of: Adoption, [same, changed, refused] = ["approved", "edited", "rejected"]) {
  if (of.total === 0) return NO_DATA;
  return `${count(of.unchanged)} ${same}, ${count(of.changed)} ${changed}, ${count(of.refused)} ${refused}`;
}

export function Measures({ stats }: { stats: Stats }) {
  const { days, definitions, decision, adopted } = stats;
  return (
    <>
      <Measure
        definition={definitions.needed}
        figure={percent(stats.needed_share)}
        basis={stats.runs ? `${outOf(stats.runs_needing_person, stats.runs)} runs` : "no run began"}
        facts={{
          Interventions: `${count(stats.interventions)} (${count(stats.open_interventions)} still open, ${count(stats.withdrawn_interventions)} withdrawn)`,
          Runs: `${count(stats.runs)} (${count(stats.failed_runs)} failed, ${count(stats.quiet_runs)} quiet)`,
        }}
      >
        <Chart
          title="Runs each day"
          days={days}
          written={count}
          series={[
            { name: "Needed a person", tone: "amber", of: (day) => day.runs_needing_person },
            { name: "Did not", tone: "faint", of: (day) => day.runs - day.runs_needing_person },
          ]}
        />
      </Measure>
      <Measure
        definition={definitions.decision}
        figure={duration(decision.median_seconds)}
        basis={decision.count ? `median of ${plural(decision.count, "decision")}` : "no answer"}
        facts={{
          "90th percentile": duration(decision.p90_seconds),
          Waiting: times(stats.waiting),
          Reading: times(stats.reading),
          "Not measured": decision.count
            ? outOf(stats.unmeasured_decisions, decision.count)
            : NO_DATA,
        }}
      >
        <div className="stack">
          <Chart
            title="Time to a decision each day"
            days={days}
            written={duration}
            overlaid
            series={[
              { name: "Median", tone: "amber", of: (day) => day.decision.median_seconds },
              { name: "90th percentile", tone: "faint", of: (day) => day.decision.p90_seconds },
            ]}
          />
          {stats.reading.count > 0 && (
            <Chart
              title="Reading time each day"
              days={days}
              written={duration}
              overlaid
              series={[
                { name: "Median", tone: "soft", of: (day) => day.reading.median_seconds },
                { name: "90th percentile", tone: "faint", of: (day) => day.reading.p90_seconds },
              ]}
            />
          )}
        </div>
      </Measure>
      <Measure
        definition={definitions.adopted}
        figure={percent(adopted.share)}
        basis={adopted.total ? outOf(adopted.unchanged, adopted.total) : "nothing was judged"}
        facts={{
          Approvals: fates(stats.approvals),
          Reviews: fates(stats.reviews),
          Results: fates(stats.results, ["used as is", "changed", "not used"]),
          Unrated: plural(stats.unrated_results, "result"),
        }}
      >
        <Chart
          title="Approvals, reviews and rated results each day"
          days={days}
          written={count}
          series={[
            { name: "Unchanged", tone: "green", of: (day) => day.adopted.unchanged },
            { name: "Changed", tone: "faint", of: (day) => day.adopted.changed },
            { name: "Rejected or not used", tone: "strong", of: (day) => day.adopted.refused },
          ]}
        />
      </Measure>
      <Measure
        definition={definitions.cost}
        figure={money(stats.cost)}
        basis={`${plural(stats.priced_requests, "request")} with a known price`}
        facts={{ "Price unknown": plural(stats.unpriced_requests, "request") }}
      >
        <Chart
          title="Cost each day"
          days={days}
          written={dollars}
          series={[{ name: "At known prices", tone: "soft", of: (day) => day.cost }]}
        />
      </Measure>
      <Measure
        definition={definitions.saved}
        figure={count(stats.asks_saved)}
        basis={`beside ${plural(stats.interventions, "ask")} opened`}
        facts={{ "Without approvals": plural(stats.allowed_without_approvals, "call") }}
      >
        <Chart
          title="Asks each day"
          days={days}
          written={count}
          series={[
            { name: "Opened", tone: "amber", of: (day) => day.interventions },
            { name: "Saved by rules", tone: "faint", of: (day) => day.asks_saved },
            {
              name: "Without approvals",
              tone: "strong",
              of: (day) => day.allowed_without_approvals,
            },
          ]}
        />
      </Measure>
    </>
  );
}
