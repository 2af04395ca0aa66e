import type { Delivery, Outside } from "@/api/deliveries";
import { endedThere } from "./outcomes";
import type { Block, Step } from "./timeline";

/** A line on what became of the reply or decision above it. */
export interface Receipt {
  kind: "receipt";
  key: string;
  state: "delivered" | "waiting" | "over";
  text: string;
}

function describe({ state, to }: Delivery, outside: Outside): Pick<Receipt, "state" | "text"> {
  if (state === "delivered") return { state, text: `Delivered to ${to}` };
  if (state === "dropped") {
    return { state: "over", text: `Not delivered: ${to} had stopped waiting for this.` };
  }
  const waiting = (text: string) => ({ state: "waiting" as const, text });
  if (!outside.present) return waiting(`Not delivered yet: ${to} is no longer there.`);
  if (state === "queued") return waiting(`Waiting for ${to}… It is queued as its next turn.`);
  if (outside.wakes) return waiting(`Waiting for ${to}…`);
  return waiting(`Waiting for ${to}… It does not wake by itself, and gets this when it next asks.`);
}

/** The blocks with their receipts. A list of steps is cut after each step that has one. */
export function withReceipts(
  blocks: Block[],
  deliveries: Delivery[],
  outside: Outside,
): (Block | Receipt)[] {
  const bySeq = new Map(deliveries.map((delivery) => [delivery.seq, delivery]));

  function ofEntry(seq: number): Receipt[] {
    const delivery = bySeq.get(seq);
    if (!delivery) return [];
    return [{ kind: "receipt", key: `receipt ${seq}`, ...describe(delivery, outside) }];
  }

  function ofStep(step: Step): Receipt[] {
    if (!step.result) return [];
    const { seq, text } = step.result;
    if (endedThere(step)) return [{ kind: "receipt", key: `receipt ${seq}`, state: "over", text }];
    return ofEntry(seq);
  }

  return blocks.flatMap((block) => {
    if (block.kind === "entry") return [block, ...ofEntry(block.entry.seq)];
    if (block.kind !== "steps") return [block];
    const pieces: (Block | Receipt)[] = [];
    for (const step of block.steps) {
      const last = pieces.at(-1);
      if (last?.kind === "steps") last.steps.push(step);
      else pieces.push({ kind: "steps", key: step.key, steps: [step] });
      pieces.push(...ofStep(step));
    }
    return pieces;
  });
}
