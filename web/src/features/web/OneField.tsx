import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/ui/Button";
import { Input } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import css from "./web.module.css";

interface Props extends Pick<ComponentProps<"input">, "type" | "placeholder" | "maxLength"> {
  label: string;
  /** The words on the button. */
  action: string;
  value: string;
  busy: boolean;
  onChange(value: string): void;
  onSubmit(): void;
  children?: ReactNode;
}

/** A form of one field and its button. */
export function OneField({ label, action, busy, onChange, onSubmit, children, ...input }: Props) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit();
      }}
    >
      <Labelled label={label}>
        {(id) => (
          <div className={css.line}>
            <Input
              id={id}
              spellCheck={false}
              autoCapitalize="off"
              onChange={(event) => onChange(event.target.value)}
              {...input}
            />
            <Button type="submit" busy={busy} disabled={!input.value.trim()}>
              {action}
            </Button>
            {children}
          </div>
        )}
      </Labelled>
    </form>
  );
}
