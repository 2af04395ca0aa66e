import css from "./Copyable.module.css";
import { CopyButton } from "./CopyButton";
import { CodeBlock } from "./Exact";

/** A command, an address or a secret, under its name. */
export function Copyable({ name, children }: { name: string; children: string }) {
  const label = `Copy the ${name.charAt(0).toLowerCase()}${name.slice(1)}`;
  return (
    <figure className={css.copyable} aria-label={name}>
      <span className="soft">{name}</span>
      <CodeBlock>{children}</CodeBlock>
      <CopyButton label={label} text={children} />
    </figure>
  );
}
