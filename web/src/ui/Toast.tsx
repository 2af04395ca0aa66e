import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { createStore, useStore } from "@/lib/store";
import { Key } from "./Key";
import css from "./Toast.module.css";

interface Shown {
  text: string;
  /** Null: until it is dismissed. */
  ms: number | null;
  undo?: (() => void) | undefined;
}

const current = createStore<Shown | null>(null);
const dismiss = () => current.set(null);

export function toast(text: string, undo?: () => void): void {
  current.set({ text, undo, ms: undo ? 10_000 : 5000 });
}

/** Unlike good news, an error stays until it is dismissed. */
export function toastError(error: Error): void {
  current.set({ text: error.message, ms: null });
}

export function Toaster() {
  const shown = useStore(current);
  return (
    <div className={css.place} role="status">
      {shown && <Toast shown={shown} />}
    </div>
  );
}

function Toast({ shown }: { shown: Shown }) {
  const [attended, setAttended] = useState(false);
  useEffect(() => {
    if (attended || shown.ms === null) return;
    const timer = setTimeout(dismiss, shown.ms);
    return () => clearTimeout(timer);
  }, [shown, attended]);

  function undo() {
    dismiss();
    shown.undo?.();
  }

  const holds = { onFocus: () => setAttended(true), onBlur: () => setAttended(false) };
  return (
    <p className={css.toast} onPointerEnter={holds.onFocus} onPointerLeave={holds.onBlur}>
      <span>{shown.text}</span>
      {shown.undo && (
        <button type="button" className={css.undo} onClick={undo} {...holds}>
          Undo <Key hint>Z</Key>
        </button>
      )}
      <button type="button" aria-label="Dismiss" onClick={dismiss} {...holds}>
        <X size={15} />
      </button>
    </p>
  );
}
