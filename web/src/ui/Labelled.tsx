import { type ComponentProps, type ReactNode, useId } from "react";
import { Input } from "./fields";
import css from "./Labelled.module.css";

interface Props {
  label: string;
  wide?: boolean;
  children(id: string): ReactNode;
}

/** A field with its name above it. `children` is given the id that the field must take. */
export function Labelled({ label, wide, children }: Props) {
  const id = useId();
  return (
    <div className={css.labelled} data-wide={wide}>
      <label className="soft" htmlFor={id}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

export function LabelledInput({ label, ...rest }: { label: string } & ComponentProps<"input">) {
  return <Labelled label={label}>{(id) => <Input id={id} {...rest} />}</Labelled>;
}
