import { useMutation } from "@tanstack/react-query";
import { type SyntheticEvent, useEffect, useState } from "react";
import { exportLedger, type LedgerCheck, type LedgerFilter, verifyLedger } from "@/api/ledger";
import { plural } from "@/lib/format";
import { save } from "@/lib/save";
import { Button } from "@/ui/Button";
import { Check } from "@/ui/Check";
import { Choices } from "@/ui/Choices";
import { Copyable } from "@/ui/Copyable";
import { Dialog, DialogActions } from "@/ui/Dialog";
import { FormDialog } from "@/ui/FormDialog";
import { LabelledInput } from "@/ui/Labelled";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { narrows } from "./address";

const FORMATS = [
  { value: "csv", text: "CSV" },
  { value: "jsonl", text: "JSON Lines" },
] as const;

export function VerifyDialog({ onClose }: { onClose(): void }) {
  const [head, setHead] = useState("");
  const { mutate, data, error, isPending } = useMutation({ mutationFn: verifyLedger });
  useEffect(() => mutate(null), [mutate]);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!isPending) mutate(head.trim() || null);
  }

  return (
    <Dialog title="Verify the ledger" wide onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        {isPending && <Notice>Checking every line…</Notice>}
        {data && <Finding check={data} />}
        <ErrorNotice error={error} />
        <p className="soft">
          Keep the head somewhere else. Only a head from before can show that the last lines were
          cut off, or that the whole chain was rewritten.
        </p>
        <LabelledInput
          label="A head that you kept"
          value={head}
          onChange={({ target }) => setHead(target.value)}
        />
        <DialogActions>
          <Button onClick={onClose}>Done</Button>
          <Button type="submit" look="primary" busy={isPending}>
            Check
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function Finding({
  check: { problem, lines, head, erased, kept_head_at },
}: {
  check: LedgerCheck;
}) {
  if (problem)
    return (
      <Notice tone="red" title="The ledger is not intact">
        {problem}
      </Notice>
    );
  const said = [
    `${plural(lines, "line")} checked.`,
    erased > 0 && `The content of ${plural(erased, "line")} went with a deleted thread.`,
    kept_head_at !== null && `The head that you kept is line ${kept_head_at}.`,
  ];
  return (
    <>
      <Notice tone="green" title="Intact">
        {said.filter(Boolean).join(" ")}
      </Notice>
      <Copyable name="Head">{head}</Copyable>
    </>
  );
}

export function ExportDialog({ filter, onClose }: { filter: LedgerFilter; onClose(): void }) {
  const [format, setFormat] = useState<"csv" | "jsonl">("csv");
  const [content, setContent] = useState(true);
  const [filtered, setFiltered] = useState(narrows(filter));

  async function download() {
    const blob = await exportLedger({ ...(filtered ? filter : {}), format, content: `${content}` });
    save(blob, `ledger${filtered ? "-filtered" : ""}.${format}`);
  }

  return (
    <FormDialog title="Export the ledger" action="Download" onSubmit={download} onClose={onClose}>
      <Choices label="Format" choices={FORMATS} value={format} onChange={setFormat} />
      <Check label="Include content" checked={content} onChange={setContent}>
        Arguments, details and the policy’s texts. The chain verifies without them too.
      </Check>
      {narrows(filter) && (
        <Check
          label="Only the lines that match the filters"
          checked={filtered}
          onChange={setFiltered}
        >
          Such a file cannot prove that no line is left out.
        </Check>
      )}
      <p className="soft">
        <code>laterbox ledger verify FILE</code> checks it on any machine.
      </p>
    </FormDialog>
  );
}
