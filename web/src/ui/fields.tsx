import type { ComponentProps } from "react";
import css from "./fields.module.css";

export function Input(props: ComponentProps<"input">) {
  return <input className={css.field} autoComplete="off" {...props} />;
}

export function Select(props: ComponentProps<"select">) {
  return (
    <span className={css.select}>
      <select className={css.field} {...props} />
    </span>
  );
}

interface TextAreaProps extends ComponentProps<"textarea"> {
  value: string;
  mono?: boolean;
  /** Without a frame, for a parent that draws its own. */
  bare?: boolean;
}

/** Grows with its text, so that none of it is out of sight. */
export function TextArea({ mono, bare, rows = 1, ...rest }: TextAreaProps) {
  return (
    <div
      className={css.grower}
      data-text={rest.value}
      data-mono={mono || undefined}
      data-bare={bare}
    >
      <textarea className={css.field} rows={rows} spellCheck={!mono} {...rest} />
    </div>
  );
}
