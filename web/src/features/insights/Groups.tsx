import type { Breakdown, Numbers, Spread } from "@/api/stats";
import { Exact } from "@/ui/Exact";
import { Scrollable } from "@/ui/Scrollable";
import css from "./insights.module.css";
import { count, duration, money, outOf, percent } from "./words";

/** A figure, and the lines of what it is worked out from. */
type Cell = [figure: string, ...basis: (string | 0)[]];

const times = ({ count: many, median_seconds, p90_seconds }: Spread): Cell => [
  duration(median_seconds),
  many && `90th ${duration(p90_seconds)}`,
  many && `of ${count(many)}`,
];

const COLUMNS: Record<string, (of: Numbers) => Cell> = {
  "Needed a person": (of) => [
    percent(of.needed_share),
    of.runs && `${outOf(of.runs_needing_person, of.runs)} runs`,
  ],
  Interventions: (of) => [count(of.interventions)],
  Decision: (of) => times(of.decision),
  Waiting: (of) => times(of.waiting),
  Reading: (of) => times(of.reading),
  Adopted: ({ adopted, unrated_results: unrated }) => [
    percent(adopted.share),
    adopted.total && outOf(adopted.unchanged, adopted.total),
    unrated && `${count(unrated)} unrated`,
  ],
  Cost: ({ cost, unpriced_requests: unpriced }) => [
    money(cost),
    unpriced && `${count(unpriced)} unpriced`,
  ],
  Saved: (of) => [count(of.asks_saved)],
};

export function Groups({ kind, breakdown }: { kind: string; breakdown: Breakdown }) {
  if (breakdown.items.length === 0) return null;
  const title = `By ${kind.toLowerCase()}`;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <Scrollable label={title}>
        <table className={css.groups}>
          <thead>
            <tr>
              {[kind, ...Object.keys(COLUMNS)].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {breakdown.items.map((group) => (
              <tr key={group.id}>
                <th scope="row">
                  <Exact>{group.name}</Exact>
                </th>
                {Object.entries(COLUMNS).map(([name, cell]) => {
                  const [figure, ...basis] = cell(group);
                  return (
                    <td key={name}>
                      {figure}
                      {basis.filter(Boolean).map((line) => (
                        <small key={line}> {line}</small>
                      ))}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrollable>
      {breakdown.left_out > 0 && (
        <p className="soft">{count(breakdown.left_out)} more, with fewer runs, are not listed.</p>
      )}
    </section>
  );
}
