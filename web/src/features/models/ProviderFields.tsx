import type { Provider, ProviderChange } from "@/api/types";
import { Input } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";

type Need = Provider["needs"][number];

/** What has been typed and not yet saved. Never a draft: a key must not reach the browser's storage. */
export type Typed = Partial<Record<Need, string>>;

const NEEDS: Record<Need, string> = { key: "API key", base_url: "Address", region: "Region" };

/** An emptied field removes its value, except for the key, which is never shown to begin with. */
export function changesIn(provider: Provider, typed: Typed): ProviderChange | null {
  const changes: ProviderChange = {};
  for (const need of provider.needs) {
    const text = typed[need]?.trim();
    if (text !== undefined && (text || need !== "key")) changes[need] = text || null;
  }
  return Object.keys(changes).length > 0 ? changes : null;
}

interface Props {
  provider: Provider;
  typed: Typed;
  /** Fields that may not be left empty, unless the server already has their value. */
  required?: readonly Need[];
  onChange(typed: Typed): void;
}

export function ProviderFields({ provider, typed, required = [], onChange }: Props) {
  return provider.needs.map((need) => (
    <Labelled key={need} label={NEEDS[need]}>
      {(id) => (
        <Input
          id={id}
          type={need === "key" ? "password" : "text"}
          placeholder={need === "key" && provider.key ? "Paste a key to replace it" : undefined}
          required={required.includes(need) && !provider[need]}
          spellCheck={false}
          autoCapitalize="off"
          value={typed[need] ?? (need === "key" ? null : provider[need]) ?? ""}
          onChange={(event) => onChange({ ...typed, [need]: event.target.value })}
        />
      )}
    </Labelled>
  ));
}
