import { X } from "lucide-react";
import { Button, IconButton } from "@/ui/Button";
import { Input, TextArea } from "@/ui/fields";
import type { Pair } from "./draft";
import css from "./editing.module.css";

interface Props {
  legend: string;
  noun: "variable" | "header";
  pairs: Pair[];
  onChange(pairs: Pair[]): void;
}

/** Names with their values. A header's value is always secret, so only a variable has the choice. */
export function Pairs({ legend, noun, pairs, onChange }: Props) {
  const change = ({ id }: Pair, part: Partial<Pair>) =>
    onChange(pairs.map((each) => (each.id === id ? { ...each, ...part } : each)));
  const blank = { id: (pairs.at(-1)?.id ?? 0) + 1, name: "", value: "", secret: false };

  return (
    <fieldset className={css.pairs}>
      <legend className="soft">{legend}</legend>
      {pairs.map((pair, place) => {
        const which = `${noun} ${place + 1}`;
        return (
          <div key={pair.id} className={css.pair}>
            <Input
              aria-label={`Name of ${which}`}
              placeholder={noun === "header" ? "Authorization" : "API_KEY"}
              spellCheck={false}
              autoCapitalize="off"
              autoFocus={pair.name === ""}
              value={pair.name}
              onChange={(event) => change(pair, { name: event.target.value })}
            />
            <TextArea
              mono
              aria-label={`Value of ${which}`}
              placeholder={noun === "header" ? "Bearer …" : "Value"}
              autoCapitalize="off"
              value={pair.value}
              onChange={(event) => change(pair, { value: event.target.value })}
            />
            <div className="cluster">
              {noun === "variable" && (
                <label className="cluster soft">
                  <input
                    type="checkbox"
                    aria-label={`Secret: ${which}`}
                    checked={pair.secret}
                    onChange={(event) => change(pair, { secret: event.target.checked })}
                  />
                  Secret
                </label>
              )}
              <IconButton
                icon={X}
                label={`Remove ${which}`}
                onClick={() => onChange(pairs.filter((each) => each !== pair))}
              />
            </div>
          </div>
        );
      })}
      <div>
        <Button onClick={() => onChange([...pairs, blank])}>Add a {noun}</Button>
      </div>
    </fieldset>
  );
}
