import { plural } from "@/lib/format";
import { spellHidden, splitHidden } from "@/lib/hidden";
import { asText, same } from "@/lib/json";
import { Button } from "@/ui/Button";
import { CodeBlock } from "@/ui/Exact";
import { Select, TextArea } from "@/ui/fields";
import { describePath } from "./ChangeList";
import { parseTyped, pathKey, type Syntax, setTyped, setValue } from "./edit";
import css from "./fields.module.css";
import type { FieldProps } from "./form";
import { applyTyping, asShown } from "./lineEndings";
import { recast, type Variant } from "./shape";

const CODE_NAMES = /command|cmd|script|code|sql|path|file|dir|patch|diff|pattern|^(old|new)/i;

const SYNTAX_ERRORS: Record<Syntax, string> = {
  number: "Write a number, such as 12 or 0.5.",
  json: 'Write JSON, such as "text", 12, true or null.',
  arguments: "Write a JSON object, with each argument’s name and value.",
};

const countHidden = (text: string) => splitHidden(text).filter(({ hidden }) => hidden).length;

/** A field cannot mark characters, so the lines that hold hidden ones are repeated below it. */
export function HiddenCharacters({ text }: { text: string }) {
  const count = countHidden(text);
  if (count === 0) return null;
  const lines = text.split(/\r?\n/).filter(countHidden);
  return (
    <>
      <p className={css.warning}>
        This holds {plural(count, "hidden character")}. It really reads:
      </p>
      <CodeBlock>{lines.join("\n")}</CodeBlock>
    </>
  );
}

export function TextField({ form, path, value }: FieldProps<string>) {
  return (
    <div className={css.control}>
      <TextArea
        aria-label={describePath(path)}
        mono={CODE_NAMES.test(String(path.findLast((step) => typeof step === "string")))}
        autoCapitalize="off"
        value={asShown(value)}
        onChange={({ target }) =>
          form.onChange(setValue(form.editing, path, applyTyping(value, target.value)))
        }
      />
      <HiddenCharacters text={value} />
    </div>
  );
}

export function ParsedField({ form, path, value, syntax }: FieldProps & { syntax: Syntax }) {
  const text = form.editing.typed[pathKey(path)]?.text ?? JSON.stringify(value, null, 2);
  const invalid = parseTyped(text, syntax) === undefined;
  return (
    <div className={css.control}>
      <TextArea
        aria-label={describePath(path) || "Arguments as JSON"}
        aria-invalid={invalid}
        mono={syntax !== "number"}
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => form.onChange(setTyped(form.editing, path, target.value, syntax))}
      />
      {invalid && (
        <p className={css.warning} role="alert">
          {SYNTAX_ERRORS[syntax]}
        </p>
      )}
      <HiddenCharacters text={text} />
    </div>
  );
}

export function ChoiceField({ form, path, value, choices }: FieldProps & { choices: unknown[] }) {
  const all = choices.some((choice) => same(choice, value)) ? choices : [value, ...choices];
  if (all.length === 1) return <p className={css.switch}>{spellHidden(asText(value))}</p>;
  return (
    <div>
      <Select
        aria-label={describePath(path)}
        value={all.findIndex((choice) => same(choice, value))}
        onChange={({ target }) =>
          form.onChange(setValue(form.editing, path, all[Number(target.value)]))
        }
      >
        {Object.entries(all).map(([place, choice]) => (
          <option key={place} value={place}>
            {choice === null ? "None" : spellHidden(asText(choice))}
          </option>
        ))}
      </Select>
    </div>
  );
}

export function NoneField({ form, path, blank }: FieldProps & { blank: unknown }) {
  return (
    <div className={css.add}>
      <span className="soft">None</span>
      <Button
        look="link"
        aria-label={`Set ${describePath(path)}`}
        onClick={() => form.onChange(setValue(form.editing, path, blank))}
      >
        Set
      </Button>
    </div>
  );
}

export function VariantField({
  form,
  path,
  value,
  variants,
}: FieldProps & { variants: Variant[] }) {
  function choose(variant: Variant | undefined) {
    if (variant) form.onChange(setValue(form.editing, path, recast(value, variant, form.schema)));
  }
  return (
    <div>
      <Select
        aria-label={`Kind of ${describePath(path)}`}
        value={variants.findIndex(({ current }) => current)}
        onChange={({ target }) => choose(variants[Number(target.value)])}
      >
        {Object.entries(variants).map(([place, { label }]) => (
          <option key={place} value={place}>
            {spellHidden(label)}
          </option>
        ))}
      </Select>
    </div>
  );
}

export function SwitchField({ form, path, value }: FieldProps<boolean>) {
  return (
    <label className={css.switch}>
      <input
        type="checkbox"
        aria-label={describePath(path)}
        checked={value}
        onChange={({ target }) => form.onChange(setValue(form.editing, path, target.checked))}
      />
      {value ? "Yes" : "No"}
    </label>
  );
}
