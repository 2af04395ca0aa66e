import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isComposing } from "@/lib/keys";
import { IconButton } from "./Button";
import css from "./Dialog.module.css";

interface Props {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: Props) {
  // Radix returns the focus only to a trigger of its own, and a shortcut has none.
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={css.scrim}>
          <Radix.Content
            className={css.dialog}
            data-wide={wide}
            aria-describedby={undefined}
            onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <Radix.Title className={css.title}>{title}</Radix.Title>
            {children}
            <span className={css.close}>
              <IconButton icon={X} label="Close" onClick={onClose} />
            </span>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={css.actions}>{children}</div>;
}
