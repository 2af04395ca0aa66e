import { Input } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";

interface Props {
  label: string;
  example: string;
  value: string;
  onChange(value: string): void;
}

/** For a path or an address, which a phone must not correct. */
export function PlaceField({ label, example, value, onChange }: Props) {
  return (
    <Labelled label={label}>
      {(id) => (
        <Input
          id={id}
          required
          spellCheck={false}
          autoCapitalize="none"
          placeholder={example}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Labelled>
  );
}
