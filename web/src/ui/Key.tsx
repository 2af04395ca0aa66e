import css from "./Key.module.css";

/** A key's name. As a `hint`, it is left out for screen readers and on phones. */
export function Key({ hint, children }: { hint?: boolean; children: string }) {
  return (
    <kbd className={css.key} aria-hidden={hint}>
      {children}
    </kbd>
  );
}
