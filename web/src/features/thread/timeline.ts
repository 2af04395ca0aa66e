import type { Span } from "@/api/entries";
import type { Entry, ProposedCall, ResultEntry, TurnEntry, WordsEntry } from "@/api/types";

export const DELEGATE = "builtin:delegate";
const NOTHING_TO_REPORT = "builtin:nothing_to_report";

export interface Step {
  key: string;
  turn: TurnEntry;
  call: ProposedCall;
  result: ResultEntry | null;
}

export type Block =
  | { kind: "entry"; key: string; entry: WordsEntry }
  | { kind: "steps"; key: string; steps: Step[] }
  | { kind: "files"; key: string; files: ResultEntry["files"] }
  | { kind: "gap"; key: string; missing: Span };

/**
 * Entries as a person reads them: each call joined to its result, the calls between two texts
 * gathered in one block, the files that they made in another, and a gap where entries are not
 * loaded. Open calls in `asked` are left out, because their cards show them. Of a specialist's
 * work only the files show, and its words on what it asks,
 * unless `entries` is that specialist's whole transcript.
 */
export function toBlocks(
  entries: Entry[],
  asked: ReadonlySet<string | null>,
  ofSpecialist = false,
): Block[] {
  const blocks: Block[] = [];
  const open = new Map<string, Step>();
  const endedInGap = new Set<Step>();
  let due = 1;

  for (const entry of entries) {
    if (entry.seq > due && !ofSpecialist) {
      blocks.push({ kind: "gap", key: `gap ${due}`, missing: { from: due, to: entry.seq - 1 } });
      for (const step of open.values()) endedInGap.add(step);
      open.clear();
    }
    due = entry.seq + 1;

    if (entry.kind === "result") {
      const step = open.get(entry.call_id);
      if (step) step.result = entry;
      open.delete(entry.call_id);
      if (entry.files.length === 0) continue;
      const last = blocks.at(-1);
      if (last?.kind === "files") last.files.push(...entry.files);
      else blocks.push({ kind: "files", key: String(entry.seq), files: [...entry.files] });
      continue;
    }
    const elsewhere = entry.parent_call_id && !ofSpecialist;
    const explainsAsk = makesOneOf(entry, asked);
    const attaches = entry.kind === "turn" && entry.attachments.length > 0;
    if ((entry.text.trim() || attaches) && (explainsAsk || !elsewhere)) {
      blocks.push({ kind: "entry", key: String(entry.seq), entry });
    }
    if (entry.kind !== "turn" || elsewhere) continue;
    for (const [index, call] of entry.calls.entries()) {
      const step: Step = { key: `${entry.seq}.${index}`, turn: entry, call, result: null };
      open.set(call.id, step);
      const last = blocks.at(-1);
      if (last?.kind === "steps") last.steps.push(step);
      else blocks.push({ kind: "steps", key: step.key, steps: [step] });
    }
  }

  const isShown = (step: Step) => step.result || !(asked.has(step.call.id) || endedInGap.has(step));
  return blocks.flatMap<Block>((block) => {
    if (block.kind !== "steps") return block;
    const steps = block.steps.filter(isShown);
    return steps.length > 0 ? { ...block, steps } : [];
  });
}

/** The last turn's seq, while some of its calls have no result. */
export function unfinishedTurn(all: Entry[]): number | null {
  const entries = all.filter((entry) => !entry.parent_call_id);
  const place = entries.findLastIndex(({ kind }) => kind === "turn");
  const turn = entries[place];
  if (turn?.kind !== "turn") return null;
  const results = entries.slice(place).filter(({ kind }) => kind === "result");
  return results.length < turn.calls.length ? turn.seq : null;
}

/** Whether a step is what shows the entry `seq`: its result, or a turn that has no text. */
export function shows({ turn, call, result }: Step, seq: number | null): boolean {
  return result?.seq === seq || (turn.seq === seq && !turn.text.trim() && turn.calls[0] === call);
}

/** The delegations whose specialists made one of the calls in `asked`. */
export function stoppedDelegations(entries: Entry[], asked: ReadonlySet<string | null>): string[] {
  const asking = entries.filter((entry) => makesOneOf(entry, asked));
  return asking.flatMap((entry) => entry.parent_call_id ?? []);
}

/** Without the marker or the call by which a run ended quietly. The note after it has the words. */
export function withoutQuietSignals(blocks: Block[]): Block[] {
  return blocks.flatMap<Block>((block, place) => {
    const next = blocks[place + 1];
    const note = next?.kind === "entry" && next.entry.kind === "note" ? next.entry : null;
    if (!note?.text.startsWith("Nothing to report.")) return block;
    if (block.kind === "entry") return block.entry.kind === "turn" ? [] : block;
    if (block.kind !== "steps") return block;
    const steps = block.steps.filter(({ call }) => call.tool !== NOTHING_TO_REPORT);
    return steps.length > 0 ? { ...block, steps } : [];
  });
}

function makesOneOf(entry: Entry, calls: ReadonlySet<string | null>): boolean {
  return entry.kind === "turn" && entry.calls.some(({ id }) => calls.has(id));
}
