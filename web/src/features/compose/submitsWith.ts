import type { KeyboardEvent, SyntheticEvent } from "react";
import { isSubmit } from "@/lib/keys";

/** A composer's handlers for its button and for Ctrl Enter. */
export function submitsWith(submit: () => void) {
  function onSubmit(event: SyntheticEvent) {
    // React also hands a form the events of the dialogs that open from inside it.
    if (!event.currentTarget.contains(event.target as Node)) return;
    event.preventDefault();
    submit();
  }
  return { onSubmit, onKeyDown: (event: KeyboardEvent) => isSubmit(event) && onSubmit(event) };
}
