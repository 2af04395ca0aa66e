import { useMemo, useState } from "react";
import { useLocation } from "wouter";
import { type Batch, type BatchOutcome, type BatchRow, useAnswerBatch } from "@/api/batches";
import { refreshThread } from "@/api/threads";
import { ArgumentList } from "@/features/arguments/ArgumentList";
import { Tick } from "@/features/inbox/Tick";
import { changeDraft, discardDrafts, useDrafts } from "@/lib/drafts";
import { humanize, plural } from "@/lib/format";
import { asText, member } from "@/lib/json";
import { paths } from "@/lib/paths";
import { readingSeconds } from "@/lib/reading";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { ErrorNotice } from "@/ui/Notice";
import { PaneHeader } from "@/ui/Pane";
import { toast } from "@/ui/Toast";
import css from "./batches.module.css";
import { choiceOf, draftOf, UNTOUCHED } from "./choice";
import { sameAction } from "./folding";
import { Row } from "./Row";
import { useTable } from "./useTable";
import { usualWords } from "./words";

function columnsOf({ columns, rows }: Batch) {
  const texts = (name: string) => rows.map(({ ask }) => asText(member(ask.args, name) ?? ""));
  const shared = columns.filter(({ same }) => same);
  return {
    columns: columns
      .filter(({ same }) => !same)
      .map(({ name }) => ({
        name,
        usual: usualWords(texts(name)),
        longest: Math.max(...texts(name).map(({ length }) => length)),
      })),
    shared: Object.fromEntries(shared.map(({ name }) => [name, member(rows[0]?.ask.args, name)])),
  };
}

export function Table({ first, live }: { first: Batch; live: Batch | undefined }) {
  const [, navigate] = useLocation();
  const { batch, rows, isOpen, waiting, showNew, remove } = useTable(first, live);
  const { columns, shared } = useMemo(() => columnsOf(batch), [batch]);
  const [refusals, setRefusals] = useState(new Map<string, string | undefined>());
  const answer = useAnswerBatch();

  const open = rows.filter(isOpen);
  const drafts = useDrafts(open.map(draftOf), UNTOUCHED);
  const choices = open.map((row, place) => ({ row, ...choiceOf(row, drafts[place] ?? UNTOUCHED) }));
  const chosen = choices.filter(({ ticked }) => ticked);
  const rejected = chosen.filter(({ verdict }) => verdict.decision === "reject").length;
  const approved = chosen.length - rejected;
  const valid = chosen.every((each) => each.valid);
  const usual = choices.filter(({ row, possible }) => !row.odd && possible);
  const usualTicked = usual.filter(({ ticked }) => ticked).length;
  const odd = rows.filter((row) => row.odd);

  function tickUsual() {
    for (const { row } of usual) changeDraft(draftOf(row), { ticked: usualTicked < usual.length });
  }

  function onSuccess({ items, answered, refused }: BatchOutcome) {
    const done = items.filter(({ ok }) => ok).map(({ ask_id }) => ask_id);
    remove(done);
    for (const { row } of chosen) {
      if (done.includes(row.ask.id)) discardDrafts(draftOf(row));
      refreshThread(row.ask.thread_id);
    }
    setRefusals(new Map(items.map(({ ask_id, error }) => [ask_id, error?.message])));
    const half = items.filter(({ still_open }) => still_open).length;
    toast(
      refused
        ? `Answered ${answered} of ${items.length}. The others say why not.`
        : `Answered ${answered}.${half ? ` Still short of an approval: ${half}.` : ""}`,
    );
    if (answered === open.length && waiting === 0) navigate(paths.queue("action"));
  }

  function submit() {
    const answers = chosen.map(({ row: { ask }, verdict }) => ({
      ...verdict,
      ask_id: ask.id,
      digest: ask.digest,
      reading_seconds: readingSeconds(ask),
    }));
    answer.mutate(answers, { onSuccess });
  }

  const show = (row: BatchRow) => (
    <Row
      key={row.ask.id}
      row={row}
      columns={columns}
      open={isOpen(row)}
      refusal={refusals.get(row.ask.id)}
    />
  );
  const rejecting = rejected > 0 && `${approved > 0 ? ", reject" : "Reject"} ${rejected}`;
  const left = open.length - chosen.length;

  return (
    <main className={css.page}>
      <PaneHeader
        title={<Exact>{batch.title}</Exact>}
        detail={<Exact>{`${sameAction(rows)} · ${batch.tool}`}</Exact>}
        back={paths.queue("action")}
      >
        <span role="status">{waiting > 0 && <Button onClick={showNew}>{waiting} new</Button>}</span>
      </PaneHeader>
      <div className={css.scroller}>
        {Object.keys(shared).length > 0 && (
          <section className={css.shared} aria-label="In every row">
            <h2>In every row</h2>
            <ArgumentList args={shared} />
          </section>
        )}
        <table className={css.table}>
          <thead>
            <tr>
              <td className={css.tick}>
                {usual.length > 0 && (
                  <Tick
                    label="Include all that are not set apart"
                    checked={usualTicked > 0 && (usualTicked === usual.length || "mixed")}
                    onToggle={tickUsual}
                  />
                )}
              </td>
              <th scope="col">Thread</th>
              {columns.map(({ name }) => (
                <th key={name} scope="col">
                  <Exact>{humanize(name)}</Exact>
                </th>
              ))}
              <td />
            </tr>
          </thead>
          {rows.filter((row) => !row.odd).map(show)}
          {odd.length > 0 && (
            <tbody className={css.apart}>
              <tr>
                <td colSpan={columns.length + 3}>
                  <strong>Set apart.</strong> Not like the rest, so included only if you tick{" "}
                  {odd.length > 1 ? "them" : "it"}.
                </td>
              </tr>
            </tbody>
          )}
          {odd.map(show)}
        </table>
        {batch.more > 0 && <p className="soft">{batch.more} more wait behind these.</p>}
      </div>
      <footer className={css.footer}>
        <ErrorNotice error={answer.error} />
        <Button
          look="primary"
          disabled={chosen.length === 0 || !valid}
          busy={answer.isPending}
          onClick={submit}
        >
          {(approved > 0 || !rejecting) && `Approve ${approved}`}
          {rejecting}
        </Button>
        <p className="soft">
          {valid
            ? left > 0 && `${plural(left, "row")} will go on waiting.`
            : "An edit is not valid. Mend it, or untick its row."}
        </p>
      </footer>
    </main>
  );
}
