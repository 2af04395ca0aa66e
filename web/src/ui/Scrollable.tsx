import type { ReactNode } from "react";
import css from "./Scrollable.module.css";

interface Props {
  label: string;
  className?: string | undefined;
  children: ReactNode;
}

/** Content that may be larger than its place, and can then be scrolled from the keyboard. */
export function Scrollable({ label, className = "", children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: not every browser lets keys reach a scroller
    <figure className={`${css.scrollable} ${className}`} aria-label={label} tabIndex={0}>
      {children}
    </figure>
  );
}
