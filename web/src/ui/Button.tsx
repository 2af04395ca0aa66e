import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "wouter";
import css from "./Button.module.css";
import { Key } from "./Key";

type Look = "plain" | "primary" | "danger" | "quiet" | "link";

interface Props extends ComponentProps<"button"> {
  look?: Look;
  keys?: string | undefined;
  /** Ignores presses without giving up the focus, as `disabled` would. */
  busy?: boolean;
}

export function Button({ look = "plain", keys, busy, onClick, children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={css.button}
      data-look={look}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {children}
      {keys && <Key hint>{keys}</Key>}
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: Props & { icon: LucideIcon; label: string }) {
  return (
    <Button look="quiet" aria-label={label} title={label} data-icon {...rest}>
      <Icon size={17} />
    </Button>
  );
}

export function LinkButton(props: { href: string; look?: Look; children: string }) {
  return (
    <Link href={props.href} className={css.button} data-look={props.look ?? "plain"}>
      {props.children}
    </Link>
  );
}
