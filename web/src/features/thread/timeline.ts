import type {
  Entry,
  MessageEntry,
  NoteEntry,
  ProposedCall,
  ResultEntry,
  TurnEntry,
} from "@/api/types";

export interface Step {
  key: string;
  call: ProposedCall;
  result: ResultEntry | null;
}

export type Block =
  | { kind: "entry"; key: string; entry: MessageEntry | TurnEntry | NoteEntry }
  | { kind: "steps"; key: string; steps: Step[] };

/**
 * Entries as a person reads them: each call joined to its result, and the calls between two
 * texts gathered in one block. Open calls in `asked` are left out, because their cards show them.
 */
export function toBlocks(entries: Entry[], asked: ReadonlySet<string | null>): Block[] {
  const blocks: Block[] = [];
  const open = new Map<string, Step>();

  for (const entry of entries) {
    if (entry.kind === "result") {
      const step = open.get(entry.call_id);
      if (step) step.result = entry;
      open.delete(entry.call_id);
      continue;
    }
    if (entry.text.trim()) blocks.push({ kind: "entry", key: String(entry.seq), entry });
    if (entry.kind !== "turn") continue;
    for (const [index, call] of entry.calls.entries()) {
      const step: Step = { key: `${entry.seq}.${index}`, call, result: null };
      open.set(call.id, step);
      const last = blocks.at(-1);
      if (last?.kind === "steps") last.steps.push(step);
      else blocks.push({ kind: "steps", key: step.key, steps: [step] });
    }
  }

  return blocks.flatMap<Block>((block) => {
    if (block.kind !== "steps") return block;
    const steps = block.steps.filter(({ call, result }) => result || !asked.has(call.id));
    return steps.length > 0 ? { ...block, steps } : [];
  });
}
