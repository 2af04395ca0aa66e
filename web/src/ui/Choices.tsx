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

interface TicksProps<Value> {
  label: string;
  choices: readonly { value: Value; text: string }[];
  values: Value[];
  onChange(values: Value[]): void;
}

/** The same, of which any number are taken. */
export function Ticks<Value>({ label, choices, values, onChange }: TicksProps<Value>) {
  return (
    <fieldset className="cluster" aria-label={label}>
      {choices.map(({ value, text }) => (
        <label key={text} className={css.choice}>
          <input
            type="checkbox"
            checked={values.includes(value)}
            onChange={({ target }) =>
              onChange(target.checked ? [...values, value] : values.filter((v) => v !== value))
            }
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
