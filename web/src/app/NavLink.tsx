import type { ReactNode } from "react";
import { Link, useLocation, useRoute } from "wouter";

interface Props {
  href: string;
  /** Pages that are reached through this one, and have addresses of their own. */
  holds?: string[] | undefined;
  className: string | undefined;
  children: ReactNode;
}

export function NavLink({ href, holds, className, children }: Props) {
  const [location] = useLocation();
  const [within] = useRoute(`${href}/*?`);
  const current = within || holds?.includes(location);
  return (
    <Link href={href} className={className} aria-current={current ? "page" : undefined}>
      {children}
    </Link>
  );
}
