import { Check, Clock, Minus } from "lucide-react";
import css from "./ReceiptLine.module.css";
import type { Receipt } from "./receipts";

const ICONS = { delivered: Check, waiting: Clock, over: Minus };

export function ReceiptLine({ receipt: { state, text } }: { receipt: Receipt }) {
  const Icon = ICONS[state];
  return (
    <p className={css.receipt} role="status" data-state={state}>
      <Icon size={13} />
      {text}
    </p>
  );
}
