import { CloudOff, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import css from "./Placeholder.module.css";
import { Spinner } from "./Spinner";

interface Props {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** Fills a pane that has nothing to show, and says what to do next. */
export function Placeholder({ icon: Icon, title, action, children }: Props) {
  return (
    <div className={css.placeholder}>
      <span className={css.icon}>
        <Icon size={22} strokeWidth={1.6} />
      </span>
      <h2>{title}</h2>
      <div className={css.text}>{children}</div>
      {action}
    </div>
  );
}

export function Loading({ children }: { children: string }) {
  return (
    <div className={`${css.placeholder} ${css.late} soft`} role="status">
      <Spinner />
      {children}
    </div>
  );
}

interface Pending {
  error: Error | null;
  refetch(): unknown;
}

/** Stands in for data that has not arrived: it is on its way, or its request failed. */
export function NotLoaded({ what, query }: { what: string; query: Pending }) {
  if (!query.error) return <Loading>{`Loading ${what}…`}</Loading>;
  return (
    <Placeholder
      icon={CloudOff}
      title={`Could not load ${what}`}
      action={<Button onClick={() => query.refetch()}>Try again</Button>}
    >
      {query.error.message}
    </Placeholder>
  );
}
