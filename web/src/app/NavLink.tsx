import type { ReactNode } from "react";
import { Link, useRoute } from "wouter";

interface Props {
  href: string;
  className: string | undefined;
  children: ReactNode;
}

export function NavLink({ href, className, children }: Props) {
  const [current] = useRoute(`${href}/*?`);
  return (
    <Link href={href} className={className} aria-current={current ? "page" : undefined}>
      {children}
    </Link>
  );
}
