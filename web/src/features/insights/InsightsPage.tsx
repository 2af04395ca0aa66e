import { Download } from "lucide-react";
import type { FormEvent } from "react";
import { useSearchParams } from "wouter";
import { fetchReport, type Range, type Stats, useStats } from "@/api/stats";
import { save } from "@/lib/save";
import { Button } from "@/ui/Button";
import { LabelledInput } from "@/ui/Labelled";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { toastError } from "@/ui/Toast";
import { Groups } from "./Groups";
import css from "./insights.module.css";
import { Measures } from "./Measures";

export default function InsightsPage() {
  const [params, setParams] = useSearchParams();
  const range = { from: params.get("from") || null, to: params.get("to") || null };
  const query = useStats(range);
  const stats = query.error ? undefined : query.data;
  const current = query.isPlaceholderData ? undefined : stats;
  const shown = {
    from: range.from ?? current?.first_day ?? "",
    to: range.to ?? current?.last_day ?? "",
  };
  const download = (of: Stats) =>
    fetchReport(of).then(
      (blob) => save(blob, `pilot-${of.first_day}-${of.last_day}.md`),
      toastError,
    );

  return (
    <Page title="Insights" detail="What the agents ask of you, and what comes of it">
      <div className={css.bar}>
        <Dates shown={shown} onChange={setParams} />
        {(range.from || range.to) && (
          <Button look="quiet" onClick={() => setParams({})}>
            Last 14 days
          </Button>
        )}
        <Button busy={!current} onClick={() => current && download(current)}>
          <Download size={15} /> Pilot report
        </Button>
      </div>
      {stats ? (
        <div className={css.report} aria-busy={!current}>
          <Report stats={stats} />
        </div>
      ) : (
        <NotLoaded what="the numbers" query={query} />
      )}
    </Page>
  );
}

function Dates({ shown, onChange }: { shown: Range; onChange(to: URLSearchParams): void }) {
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const given = [...new FormData(event.currentTarget)].filter(([, value]) => value);
    onChange(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  }
  return (
    <form className={css.dates} onSubmit={submit}>
      <LabelledInput
        key={`from ${shown.from}`}
        label="From"
        type="date"
        name="from"
        defaultValue={shown.from ?? ""}
      />
      <LabelledInput
        key={`to ${shown.to}`}
        label="To"
        type="date"
        name="to"
        defaultValue={shown.to ?? ""}
      />
      <Button type="submit">Show</Button>
    </form>
  );
}

function Report({ stats }: { stats: Stats }) {
  const { run, erased } = stats.definitions;
  return (
    <>
      {stats.agents.items.length === 0 && (
        <Notice>No agent worked in these days. Choose others, or start a task.</Notice>
      )}
      <Measures stats={stats} />
      <Groups kind="Agent" breakdown={stats.agents} />
      <Groups kind="Automation" breakdown={stats.automations} />
      <Groups kind="Skill" breakdown={stats.skills} />
      <div className="stack soft">
        {[run, erased].map(
          (each) =>
            each && (
              <p key={each.term}>
                <strong>{each.term}.</strong> {each.text}
              </p>
            ),
        )}
        <p>Days are those of {stats.timezone}. The tables’ times are medians.</p>
      </div>
    </>
  );
}
