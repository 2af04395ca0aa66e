import { useState } from "react";
import { useModels } from "@/api/models";
import { Input, Select } from "@/ui/fields";
import css from "./ModelPicker.module.css";
import { ownName } from "./names";

const OTHER = "other";

interface Props {
  id?: string;
  label: string;
  /** What choosing no model means here. */
  unset: string;
  value: string | null;
  onChange(model: string | null): void;
}

/** The models that the ready providers suggest, or any other by name. */
export function ModelPicker({ id, label, unset, value, onChange }: Props) {
  const providers = useModels().data?.providers ?? [];
  const ready = providers.filter((provider) => provider.ready && provider.models.length > 0);
  const [naming, setNaming] = useState(false);
  const listed = value === null || ready.some(({ models }) => models.includes(value));
  const byName = naming || !listed;

  function choose(choice: string) {
    setNaming(choice === OTHER);
    if (choice !== OTHER) onChange(choice || null);
  }

  return (
    <div className={css.picker}>
      <Select
        id={id}
        aria-label={label}
        value={byName ? OTHER : (value ?? "")}
        onChange={(event) => choose(event.target.value)}
      >
        <option value="">{unset}</option>
        {ready.map((provider) => (
          <optgroup key={provider.name} label={provider.label}>
            {provider.models.map((model) => (
              <option key={model} value={model}>
                {ownName(model)}
              </option>
            ))}
          </optgroup>
        ))}
        <option value={OTHER}>Another model…</option>
      </Select>
      {byName && (
        <Input
          aria-label="Model name"
          placeholder="provider:model"
          spellCheck={false}
          autoCapitalize="off"
          value={value ?? ""}
          onChange={({ target }) => {
            setNaming(true);
            onChange(target.value.trim() || null);
          }}
        />
      )}
    </div>
  );
}
