import { LONGEST_DAYS, MOST_USES } from "@/api/rules";
import { Check } from "@/ui/Check";
import { Input, Select } from "@/ui/fields";
import { LabelledInput } from "@/ui/Labelled";
import type { Limit, OwnWay } from "./limits";
import css from "./rules.module.css";

const OWN_WAYS: Record<OwnWay, string> = {
  pattern: "a pattern of my own",
  range: "a range of my own",
  value: "exactly a JSON value",
  anything: "anything",
};
const AS_TYPED = { spellCheck: false, autoCapitalize: "off" } as const;

interface LimitProps {
  label: string;
  limit: Limit;
  own: OwnWay[];
  onChange(limit: Limit): void;
}

export function LimitFields({ label, limit, own, onChange }: LimitProps) {
  const { how, ways } = limit;
  const typed = (name: "text" | "min" | "max") => ({
    value: limit[name],
    onChange: (event: { target: { value: string } }) =>
      onChange({ ...limit, [name]: event.target.value }),
  });
  const choose = (value: string) =>
    onChange({ ...limit, how: own.find((each) => each === value) ?? Number(value) });
  return (
    <div className={css.limit}>
      <Select
        aria-label={`Limit on ${label}`}
        value={how}
        onChange={({ target }) => choose(target.value)}
      >
        {ways.map(({ words }, index) => (
          <option key={words} value={index}>
            {words}
          </option>
        ))}
        {own.map((each) => (
          <option key={each} value={each}>
            {OWN_WAYS[each]}
          </option>
        ))}
      </Select>
      {(how === "pattern" || how === "value") && (
        <Input
          aria-label={`${how === "pattern" ? "Pattern" : "Value"} for ${label}`}
          placeholder={how === "pattern" ? "* stands for any text" : 'true, 12 or "text"'}
          {...AS_TYPED}
          {...typed("text")}
        />
      )}
      {how === "range" && (
        <div className={css.pair}>
          <LabelledInput label="At least" type="number" step="any" {...typed("min")} />
          <LabelledInput label="At most" type="number" step="any" {...typed("max")} />
        </div>
      )}
    </div>
  );
}

export interface Ends {
  days: string;
  uses: string;
}

export const USUAL_ENDS: Ends = { days: "7", uses: "50" };
export const readEnds = ({ days, uses }: Ends) => ({ days: Number(days), uses: Number(uses) });

export function EndFields({ ends, onChange }: { ends: Ends; onChange(ends: Ends): void }) {
  return (
    <div className={css.pair}>
      <LabelledInput
        label="Days"
        type="number"
        required
        min={0.01}
        max={LONGEST_DAYS}
        step="any"
        value={ends.days}
        onChange={({ target }) => onChange({ ...ends, days: target.value })}
      />
      <LabelledInput
        label="Uses"
        type="number"
        required
        min={1}
        max={MOST_USES}
        value={ends.uses}
        onChange={({ target }) => onChange({ ...ends, uses: target.value })}
      />
    </div>
  );
}

export function UntrustedCheck(props: { checked: boolean; onChange(checked: boolean): void }) {
  return (
    <Check label="Also after untrusted content" {...props}>
      A web page or a mail that the agent has read may be steering it. Without this, it asks then.
    </Check>
  );
}
