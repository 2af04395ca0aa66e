import { useId } from "react";
import { Badge } from "@/ui/Badge";
import { Exact } from "@/ui/Exact";
import css from "./Options.module.css";

interface Props {
  label: string;
  options: { value: string; label: string; detail?: string | null }[];
  recommended?: string | null;
  multiple?: boolean;
  picks: string[];
  onChange(picks: string[]): void;
}

export function Options({ label, options, recommended, multiple, picks, onChange }: Props) {
  const name = useId();
  if (options.length === 0) return null;

  function pick(picked: string) {
    const values = options.map(({ value }) => value);
    const toggled = values.filter((value) => picks.includes(value) !== (value === picked));
    onChange(multiple ? toggled : [picked]);
  }

  return (
    <fieldset className={css.options} aria-label={label}>
      {options.map(({ value, label, detail }) => (
        <label key={value} className={css.option}>
          <input
            type={multiple ? "checkbox" : "radio"}
            name={name}
            checked={picks.includes(value)}
            onChange={() => pick(value)}
          />
          <span className={css.words}>
            <Exact>{label}</Exact>{" "}
            {detail && (
              <span className="soft">
                <Exact>{detail}</Exact>
              </span>
            )}
          </span>
          {value === recommended && <Badge tone="green">Recommended</Badge>}
        </label>
      ))}
    </fieldset>
  );
}
