import * as Radix from "@radix-ui/react-dropdown-menu";
import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { type Command, spell } from "@/lib/commands";
import { IconButton } from "./Button";
import { Key } from "./Key";
import css from "./Menu.module.css";

interface Props {
  label: string;
  look?: "plain" | "quiet";
  children: ReactNode;
}

export function Menu({ label, look = "plain", children }: Props) {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>
        <IconButton icon={Ellipsis} label={label} look={look} />
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={css.menu} align="end" sideOffset={6} collisionPadding={8}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ItemProps {
  icon: LucideIcon;
  danger?: boolean;
  keys?: string | undefined;
  detail?: ReactNode;
  onSelect(): void;
  children: string;
}

export function MenuItem({ icon: Icon, danger, keys, detail, onSelect, children }: ItemProps) {
  return (
    <Radix.Item className={css.item} data-danger={danger} onSelect={onSelect}>
      <Icon size={15} />
      <span className={`${css.label} one-line`}>{children}</span>
      {detail}
      {keys && <Key hint>{spell(keys)}</Key>}
    </Radix.Item>
  );
}

export function MenuCommands({ commands }: { commands: Command[] }) {
  return commands.map(({ label, run, ...rest }) => (
    <MenuItem key={label} onSelect={run} {...rest}>
      {label}
    </MenuItem>
  ));
}

export function MenuSeparator() {
  return <Radix.Separator className={css.separator} />;
}
