import { useId } from "react";
import css from "./Choices.module.css";

interface Props<Value extends string> {
  label: string;
  choices: readonly { value: Value; text: string }[];
  value: Value | null;
  onChange(value: NoInfer<Value>): void;
}

/** A few choices side by side, of which one is taken. */
export function Choices<Value extends string>({ label, choices, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <div className="cluster" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.value} className={css.choice}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.text}
        </label>
      ))}
    </div>
  );
}
