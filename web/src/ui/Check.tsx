import { useId } from "react";
import css from "./Check.module.css";

interface Props {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  /** What it means. */
  children: string;
}

export function Check({ label, checked, onChange, children }: Props) {
  const id = useId();
  return (
    <div className={css.check}>
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}hint`}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      <p id={`${id}hint`} className="soft">
        {children}
      </p>
    </div>
  );
}
