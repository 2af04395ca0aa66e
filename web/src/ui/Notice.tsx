import type { ReactNode } from "react";
import type { Tone } from "./Badge";
import css from "./Notice.module.css";
import { Sentence } from "./Sentence";

interface Props {
  tone?: Tone;
  title?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "plain", title, actions, children }: Props) {
  return (
    <div className={css.notice} data-tone={tone} role={tone === "red" ? "alert" : "status"}>
      <div className={css.text}>
        {title && <strong className={css.title}>{title}</strong>}
        {typeof children === "string" ? <Sentence>{children}</Sentence> : children}
      </div>
      {actions && <div className="cluster">{actions}</div>}
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null }) {
  return error && <Notice tone="red">{error.message}</Notice>;
}
