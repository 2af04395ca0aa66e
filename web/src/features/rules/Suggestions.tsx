import { useMutation } from "@tanstack/react-query";
import { type SyntheticEvent, useId, useState } from "react";
import { acceptSuggestion, dismissSuggestion } from "@/api/rules";
import { type Suggestion, useSuggestions } from "@/api/suggestions";
import { Button } from "@/ui/Button";
import { NotLoaded } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { toast, toastError } from "@/ui/Toast";
import { EndFields, readEnds } from "./fields";
import { Replayed } from "./Replayed";
import css from "./rules.module.css";
import { ToolName, Where, Words } from "./Terms";

export function Suggestions() {
  const query = useSuggestions("always");
  if (!query.data) return <NotLoaded what="the suggestions" query={query} />;
  if (query.data.length === 0) {
    return (
      <p className={css.empty}>
        Nothing to suggest. Once you have approved five like calls, the narrowest grant that covers
        them is offered here.
      </p>
    );
  }
  return (
    <ul className={rows.list} aria-label="Suggested grants">
      {query.data.map((each) => (
        <Suggested key={each.id} suggestion={each} />
      ))}
    </ul>
  );
}

function Suggested({ suggestion }: { suggestion: Suggestion }) {
  const { id, tool, words, approvals, days, uses, replay } = suggestion;
  const toolId = useId();
  const [ends, setEnds] = useState({ days: String(days), uses: String(uses) });
  const settle = useMutation({
    mutationFn: (accept: boolean) =>
      accept ? acceptSuggestion(id, readEnds(ends)) : dismissSuggestion(id),
    onSuccess: (_, accepted) =>
      toast(accepted ? "Granted." : "Dismissed. It comes back after five more such approvals."),
    onError: toastError,
  });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    settle.mutate(true);
  }

  const each = { "aria-describedby": toolId, busy: settle.isPending };
  return (
    <li className={rows.row}>
      <div className={rows.apart}>
        <ToolName id={toolId}>{tool}</ToolName>
        <span className="soft">You approved this {approvals} times</span>
      </div>
      <Words words={words} />
      <p className="soft">
        <Where {...suggestion} />
      </p>
      <Replayed replay={replay} />
      {/* The second half of a double click must not accept the one that has slid into place. */}
      <form
        className={css.accept}
        onSubmit={submit}
        onClickCapture={(event) => {
          if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return;
          event.preventDefault();
          event.stopPropagation();
        }}
      >
        <EndFields ends={ends} onChange={setEnds} />
        <div className="cluster">
          <Button type="submit" look="primary" {...each}>
            Accept
          </Button>
          <Button onClick={() => settle.mutate(false)} {...each}>
            Dismiss
          </Button>
        </div>
      </form>
    </li>
  );
}
