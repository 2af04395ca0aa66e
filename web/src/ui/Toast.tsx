import { X } from "lucide-react";
import { createStore, useStore } from "@/lib/store";
import css from "./Toast.module.css";

const SHOWN_MS = 5000;
const current = createStore<{ text: string } | null>(null);

export function toast(text: string): void {
  const shown = { text };
  current.set(shown);
  setTimeout(() => current.get() === shown && current.set(null), SHOWN_MS);
}

/** Unlike good news, an error stays until it is dismissed. */
export function toastError(error: Error): void {
  current.set({ text: error.message });
}

export function Toaster() {
  const shown = useStore(current);
  return (
    <div className={css.place} role="status">
      {shown && (
        <p className={css.toast}>
          {shown.text}
          <button type="button" aria-label="Dismiss" onClick={() => current.set(null)}>
            <X size={15} />
          </button>
        </p>
      )}
    </div>
  );
}
