import { CircleCheck, CircleX } from "lucide-react";
import type { Trial, useTrial } from "@/api/models";
import { reveal } from "@/lib/reveal";
import { Markdown } from "@/ui/Markdown";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Spinner } from "@/ui/Spinner";
import { ownName } from "./names";
import css from "./TrialReport.module.css";

/** A test of a model: nothing before it starts, then that it runs, then what came of it. */
export function TrialReport({ trial }: { trial: ReturnType<typeof useTrial> }) {
  if (trial.isPending) {
    return (
      <Notice>
        <p ref={reveal} className={css.line}>
          <Spinner /> Asking {ownName(trial.variables ?? "the model")} to use a tool…
        </p>
      </Notice>
    );
  }
  return trial.data ? <Verdict trial={trial.data} /> : <ErrorNotice error={trial.error} />;
}

export function Verdict({ trial }: { trial: Trial }) {
  const name = ownName(trial.model ?? "The model");
  const seconds = Math.max(trial.seconds, 0.1).toFixed(1);
  return (
    <Notice tone={trial.used_tool ? "green" : "amber"}>
      <div ref={reveal} className={css.verdict}>
        <Check passed={trial.answered}>
          {trial.answered ? `${name} answered in ${seconds} s` : `${name} did not answer`}
        </Check>
        {trial.answered && (
          <Check passed={trial.used_tool}>
            {trial.used_tool ? "It can use tools" : "It did not use the tool"}
          </Check>
        )}
        {trial.problem && <Markdown>{trial.problem}</Markdown>}
      </div>
    </Notice>
  );
}

function Check({ passed, children }: { passed: boolean; children: string }) {
  const Icon = passed ? CircleCheck : CircleX;
  return (
    <p className={css.line} data-passed={passed}>
      <Icon size={16} />
      {children}
    </p>
  );
}
