import type { ReactNode } from "react";
import css from "./Badge.module.css";

export type Tone = "plain" | "amber" | "red" | "green";

export interface Label {
  text: string;
  tone: Tone;
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={css.badge} data-tone={tone}>
      {children}
    </span>
  );
}
