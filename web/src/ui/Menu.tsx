import * as Radix from "@radix-ui/react-dropdown-menu";
import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./Button";
import css from "./Menu.module.css";

export function Menu({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>
        <IconButton icon={Ellipsis} label={label} look="plain" />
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
  onSelect(): void;
  children: string;
}

export function MenuItem({ icon: Icon, danger, onSelect, children }: ItemProps) {
  return (
    <Radix.Item className={css.item} data-danger={danger} onSelect={onSelect}>
      <Icon size={15} />
      {children}
    </Radix.Item>
  );
}
