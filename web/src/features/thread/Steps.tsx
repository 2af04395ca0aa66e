import { memo } from "react";
import type { ResultEntry } from "@/api/types";
import { plural } from "@/lib/format";
import { Badge, type Label } from "@/ui/Badge";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { Exact } from "@/ui/Exact";
import { Spinner } from "@/ui/Spinner";
import { StepDetail } from "./StepDetail";
import css from "./Steps.module.css";
import type { Step } from "./timeline";

const OUTCOMES: Record<ResultEntry["outcome"], Label> = {
  done: { text: "Done", tone: "green" },
  failed: { text: "Failed", tone: "red" },
  unknown: { text: "Outcome unknown", tone: "amber" },
  denied: { text: "Denied by a rule", tone: "plain" },
  rejected: { text: "Rejected", tone: "plain" },
  responded: { text: "Answered", tone: "plain" },
  withdrawn: { text: "Not run", tone: "plain" },
};

const FOLD_FROM = 4;
const GIST_CHARS = 160;

/** The first argument that is text or a list of texts: usually what the call is about. */
function gist({ call, result }: Step): string {
  const values = Object.values(result?.edited_args ?? call.args);
  const texts = values.map((value) => [value].flat().filter((item) => typeof item === "string"));
  const text = texts.find((some) => some.length > 0)?.join(", ") ?? "";
  return [...text.slice(0, 2 * GIST_CHARS)].slice(0, GIST_CHARS).join("");
}

const StepLine = memo(
  function StepLine({ threadId, step }: { threadId: string; step: Step }) {
    const outcome = step.result && OUTCOMES[step.result.outcome];
    const summary = (
      <>
        <span className="one-line">
          <span className={css.title}>
            <Exact>{step.call.title}</Exact>
          </span>{" "}
          <span className="soft">
            <Exact>{gist(step)}</Exact>
          </span>
        </span>
        <span className={css.badges}>
          {step.result?.edited_args && <Badge>Edited</Badge>}{" "}
          <Badge tone={outcome?.tone ?? "plain"}>
            {!outcome && <Spinner />}
            {outcome?.text ?? "Under way"}
          </Badge>
        </span>
      </>
    );
    return (
      <Disclosure summary={summary}>
        <StepDetail threadId={threadId} step={step} />
      </Disclosure>
    );
  },
  (a, b) => a.step.call === b.step.call && a.step.result === b.step.result,
);

function isRoutine({ result }: Step): boolean {
  return result?.outcome === "done" && result.decided_by === null;
}

/** One line a step. A long stretch that went well, and needed nobody, shares one line. */
export function Steps({ threadId, steps }: { threadId: string; steps: Step[] }) {
  const stretches: Step[][] = [];
  for (const step of steps) {
    const last = stretches.at(-1);
    if (last?.[0] && isRoutine(last[0]) && isRoutine(step)) last.push(step);
    else stretches.push([step]);
  }
  const lines = (some: Step[]) =>
    some.map((step) => <StepLine key={step.key} threadId={threadId} step={step} />);

  return (
    <DisclosureList>
      {stretches.flatMap((stretch) =>
        stretch.length < FOLD_FROM ? (
          lines(stretch)
        ) : (
          <Disclosure key={`from ${stretch[0]?.key}`} summary={<Stretch steps={stretch} />}>
            <DisclosureList>{lines(stretch)}</DisclosureList>
          </Disclosure>
        ),
      )}
    </DisclosureList>
  );
}

function Stretch({ steps }: { steps: Step[] }) {
  const titles = new Set(steps.map(({ call }) => call.title));
  return (
    <>
      <span className="one-line">
        <span className={css.title}>{plural(steps.length, "action")}</span>{" "}
        <span className="soft">
          <Exact>{[...titles].join(", ")}</Exact>
        </span>
      </span>
      <Badge tone="green">Done</Badge>
    </>
  );
}
