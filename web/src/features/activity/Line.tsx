import type { ReactNode } from "react";
import { Badge, type Label } from "@/ui/Badge";
import { Exact } from "@/ui/Exact";
import css from "./Activity.module.css";

const exactTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

interface Props {
  title: string;
  at: string;
  label?: Label;
  children: ReactNode;
}

export function Line({ title, at, label, children }: Props) {
  return (
    <li className={css.line}>
      <div className="cluster">
        <h3>
          <Exact>{title}</Exact>
        </h3>
        {label && <Badge tone={label.tone}>{label.text}</Badge>}
        <time className={`${css.time} soft`} dateTime={at}>
          {exactTime.format(new Date(at))}
        </time>
      </div>
      {children}
    </li>
  );
}
