import { useEffect, useEffectEvent } from "react";

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
export const SUBMIT_KEYS = `${MODIFIER} ↵`;
export const PALETTE_KEYS = `${MODIFIER} K`;

/** Whether the key belongs to an input method. Safari ends a composition before its last key. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

type Keystroke = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "repeat">;

/** Ctrl or ⌘ with Enter. A held key does not count: it would also answer whatever opens next. */
export function isSubmit(event: Keystroke): boolean {
  return event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat;
}

const TAKES_KEYS =
  "textarea, select, input:not([type=radio], [type=checkbox]), [role=dialog], [role=menu]";

export function takesKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(TAKES_KEYS) !== null;
}

/** A page-wide shortcut: a character, or "submit". It is off in fields, dialogs and menus. */
export function useShortcut(key: string, act: () => void, enabled = true): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.isComposing || takesKeys(event.target)) return;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (key === "submit" ? isSubmit(event) : plain && event.key === key) {
      event.preventDefault();
      act();
    }
  });
  useEffect(() => {
    if (!enabled) return;
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [enabled]);
}

/** Escape gives the keyboard back to the shortcuts. In a dialog it closes that instead. */
export function useEscapeLeavesFields(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { key, target, defaultPrevented } = event;
      if (key !== "Escape" || defaultPrevented || isComposing(event)) return;
      if (!(target instanceof HTMLElement) || !takesKeys(target)) return;
      target.blur();
      target.closest<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
