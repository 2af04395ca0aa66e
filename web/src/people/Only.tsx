import type { ReactNode } from "react";
import { type Ability, useCan } from "./me";

/** Its children, for those whose role lets them do this. */
export function Only({ who, children }: { who: Ability; children: ReactNode }) {
  return useCan(who) && children;
}
