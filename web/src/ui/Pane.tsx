import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { paths } from "@/lib/paths";
import css from "./Pane.module.css";

interface HeaderProps {
  title: ReactNode;
  detail?: ReactNode;
  /** Where "back" leads when only one pane fits. */
  back: string;
  children?: ReactNode;
}

export function PaneHeader({ title, detail, back, children }: HeaderProps) {
  return (
    <header className={css.header}>
      <Link href={back} className={css.back} aria-label="Back to the list">
        <ChevronLeft size={22} />
      </Link>
      <div className={css.heading}>
        <h1>{title}</h1>
        {detail && <p className="soft one-line">{detail}</p>}
      </div>
      {children}
    </header>
  );
}

/** A page of settings. */
export function Page(props: { title: string; detail: string; back?: string; children: ReactNode }) {
  return (
    <main className={css.page}>
      <PaneHeader title={props.title} detail={props.detail} back={props.back ?? paths.home} />
      <div className={css.scroller}>
        <div className={css.column}>{props.children}</div>
      </div>
    </main>
  );
}
