import type { ReactNode } from "react";
import { Link } from "wouter";
import { useMayVisit } from "./pages";

/** A link; or only its words, for someone whose role does not reach that page. */
export function PageLink({ href, children }: { href: string; children: ReactNode }) {
  return useMayVisit()(href) ? <Link href={href}>{children}</Link> : children;
}
