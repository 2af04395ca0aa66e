import type { Ref } from "react";
import type { Confirm } from "@/api/types";
import { humanize } from "@/lib/format";
import { Exact } from "@/ui/Exact";
import { Input } from "@/ui/fields";
import css from "./attention.module.css";

interface Props {
  wanted: Confirm;
  typed: string;
  onChange(typed: string): void;
  ref?: Ref<HTMLInputElement>;
}

/** Where the key field of a destructive call is typed. */
export function ConfirmField({ wanted, typed, onChange, ref }: Props) {
  return (
    <div className={css.confirm}>
      <p>
        To confirm, type{" "}
        <code>
          <Exact>{wanted.text}</Exact>
        </code>
        {wanted.argument && (
          <span className="soft">
            {" "}
            from <Exact>{humanize(wanted.argument)}</Exact>
          </span>
        )}
      </p>
      <Input
        ref={ref}
        aria-label={`Type ${wanted.text} to confirm`}
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        maxLength={200}
        value={typed}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
