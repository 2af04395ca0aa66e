import { ArrowDown } from "lucide-react";
import { useEffect, useState } from "react";
import css from "./MoreBelow.module.css";

/** The buttons stay in view over a long ask, so they say when part of it is still beneath them. */
export function MoreBelow({ end }: { end: HTMLElement | null }) {
  const [covered, setCovered] = useState(false);
  useEffect(() => {
    if (!end) return;
    const observer = new IntersectionObserver((entries) =>
      setCovered(entries.at(-1)?.isIntersecting === false),
    );
    observer.observe(end);
    return () => observer.disconnect();
  }, [end]);

  if (!covered) return null;
  const scroll = () => end?.closest("[data-scroller]")?.scrollBy({ top: innerHeight / 2 });
  return (
    <button type="button" className={css.more} onClick={scroll}>
      <ArrowDown size={13} />
      More below
    </button>
  );
}
