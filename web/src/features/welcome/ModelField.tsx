import { ownName } from "@/features/models/names";
import { Input, Select } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";

interface Props {
  /** As `provider:model`. With none, the name is typed. */
  models: string[];
  /** Without the provider. */
  value: string;
  onChange(name: string): void;
}

export function ModelField({ models, value, onChange }: Props) {
  return (
    <Labelled label="Model">
      {(id) =>
        models.length > 0 ? (
          <Select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
            {models.map((model) => (
              <option key={model}>{ownName(model)}</option>
            ))}
          </Select>
        ) : (
          <Input
            id={id}
            required
            spellCheck={false}
            autoCapitalize="off"
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        )
      }
    </Labelled>
  );
}
