import { useId } from "react";
import css from "@/features/arguments/fields.module.css";
import { spellHidden } from "@/lib/hidden";
import { asText } from "@/lib/json";
import { Exact } from "@/ui/Exact";
import { Input, Select } from "@/ui/fields";
import type { Entered, FormField } from "./serverForm";

const INPUT_TYPES = new Map<unknown, string>([
  ["email", "email"],
  ["uri", "url"],
  ["date", "date"],
]);

interface Props {
  field: FormField;
  value: Entered;
  onChange(value: Entered): void;
}

function Control({ field, value, onChange, id }: Props & { id: string }) {
  const named = { "aria-labelledby": id, "aria-describedby": `${id}hint` };
  if (typeof value === "boolean") {
    return (
      <label className={css.switch}>
        <input type="checkbox" {...named} checked={value} onChange={() => onChange(!value)} />
        {value ? "Yes" : "No"}
      </label>
    );
  }
  const choices = field.choices.map((each) => ({ ...each, text: asText(each.value) }));
  if (Array.isArray(value)) {
    const toggled = (text: string) =>
      value.includes(text) ? value.filter((each) => each !== text) : [...value, text];
    return (
      <fieldset {...named}>
        {choices.map(({ label, text }) => (
          <label key={text} className={css.switch}>
            <input
              type="checkbox"
              checked={value.includes(text)}
              onChange={() => onChange(toggled(text))}
            />
            <Exact>{label}</Exact>
          </label>
        ))}
      </fieldset>
    );
  }
  const shared = {
    ...named,
    "aria-required": field.required,
    value,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (field.control === "choice") {
    return (
      <div>
        <Select {...shared}>
          {field.initial === "" && <option value="">Choose…</option>}
          {choices.map(({ label, text }) => (
            <option key={text} value={text}>
              {spellHidden(label)}
            </option>
          ))}
        </Select>
      </div>
    );
  }
  const type = field.control === "number" ? "number" : INPUT_TYPES.get(field.format);
  return <Input type={type} step="any" {...shared} />;
}

export function ServerFormField(props: Props) {
  const id = useId();
  const { label, hint, required, control } = props.field;
  return (
    <div className={css.member}>
      <span id={id} className={css.name}>
        <Exact>{label}</Exact>
      </span>
      <div className={css.control}>
        <Control {...props} id={id} />
        <p id={`${id}hint`} className={css.description}>
          {required && control !== "switch" && "Required. "}
          <Exact>{hint}</Exact>
        </p>
      </div>
    </div>
  );
}
