import { type ReactNode, useId } from "react";
import css from "./Labelled.module.css";

/** A field with its name above it. `children` is given the id that the field must take. */
export function Labelled({ label, children }: { label: string; children(id: string): ReactNode }) {
  const id = useId();
  return (
    <div className={css.labelled}>
      <label className="soft" htmlFor={id}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}
