import { useState } from "react";
import type { Thread } from "@/api/types";
import type { History } from "@/features/thread/useHistory";
import { dollars } from "@/lib/format";
import css from "./Activity.module.css";
import { Decisions } from "./Decisions";
import { Transcript } from "./Transcript";

const VIEWS = ["Transcript", "Decisions"] as const;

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
  const [view, setView] = useState<(typeof VIEWS)[number]>("Transcript");
  return (
    <div className="stack">
      <Totals usage={thread.usage} />
      <div className={css.views}>
        {VIEWS.map((name) => (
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
      {view === "Transcript" ? (
        <Transcript threadId={thread.id} history={history} />
      ) : (
        <Decisions threadId={thread.id} />
      )}
    </div>
  );
}
