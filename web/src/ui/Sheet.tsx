import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { IconButton } from "./Button";
import { ErrorBoundary } from "./ErrorBoundary";
import css from "./Sheet.module.css";

interface Props {
  title: ReactNode;
  actions?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** A modal panel at the side, for long things to read. It is open for as long as it is rendered. */
export function Sheet({ title, actions, onClose, children }: Props) {
  const [opener] = useState(document.activeElement);
  const body = useRef<HTMLDivElement>(null);

  function focusBody(event: Event) {
    event.preventDefault();
    body.current?.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={css.scrim}>
          <Radix.Content
            className={css.sheet}
            aria-describedby={undefined}
            onOpenAutoFocus={focusBody}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <div className={css.header}>
              <Radix.Title className={`${css.title} one-line`}>{title}</Radix.Title>
              {actions}
              <IconButton icon={X} label="Close" onClick={onClose} />
            </div>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls from the keyboard */}
            <div ref={body} className={css.body} tabIndex={0} data-scroller>
              <ErrorBoundary>{children}</ErrorBoundary>
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
