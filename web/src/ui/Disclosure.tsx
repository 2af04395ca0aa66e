import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import css from "./Disclosure.module.css";

interface Props {
  summary: ReactNode;
  startOpen?: boolean;
  children: ReactNode;
}

/** One line that opens. Its content is rendered only while it is open. */
export function Disclosure({ summary, startOpen = false, children }: Props) {
  const [open, setOpen] = useState(startOpen);
  return (
    <div className={css.disclosure}>
      <button
        type="button"
        className={css.summary}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <ChevronRight size={14} className={css.chevron} />
        {summary}
      </button>
      {open && <div className={css.content}>{children}</div>}
    </div>
  );
}

/** A frame around neighbouring disclosures. */
export function DisclosureList({ children }: { children: ReactNode }) {
  return <div className={css.list}>{children}</div>;
}
