import { useMemo, useState } from "react";
import type { Thread } from "@/api/types";
import { useActivitySubject } from "@/features/thread/address";
import type { History } from "@/features/thread/useHistory";
import { dollars } from "@/lib/format";
import css from "./Activity.module.css";
import { Decisions } from "./Decisions";
import { delegationsIn, Specialists } from "./Specialists";
import { Transcript } from "./Transcript";

const VIEWS = ["Transcript", "Specialists", "Decisions"] as const;

function Totals({ usage }: { usage: Thread["usage"] }) {
  const totals = {
    Steps: usage.steps.toLocaleString("en"),
    "Tokens in": usage.input_tokens.toLocaleString("en"),
    "Of those, cached": usage.cached_tokens.toLocaleString("en"),
    "Tokens out": usage.output_tokens.toLocaleString("en"),
    "Cost at list prices": usage.cost === null ? "Not known" : dollars(usage.cost),
  };
  return (
    <dl className={css.totals}>
      {Object.entries(totals).map(([name, value]) => (
        <div key={name}>
          <dt className="soft">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export default function Activity({ thread, history }: { thread: Thread; history: History }) {
  const subject = useActivitySubject();
  const delegations = useMemo(() => delegationsIn(history.entries), [history.entries]);
  const views = VIEWS.filter((name) => name !== "Specialists" || delegations.length > 0);
  const [view, setView] = useState<(typeof VIEWS)[number]>(
    subject && delegations.length > 0 ? "Specialists" : "Transcript",
  );
  return (
    <div className="stack">
      {!thread.outside && <Totals usage={thread.usage} />}
      <div className={css.views}>
        {views.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === view}
            onClick={() => setView(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {view === "Transcript" && <Transcript threadId={thread.id} history={history} />}
      {view === "Specialists" && (
        <Specialists threadId={thread.id} delegations={delegations} opened={subject} />
      )}
      {view === "Decisions" && <Decisions threadId={thread.id} />}
    </div>
  );
}
