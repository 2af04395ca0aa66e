import { useEffect, useRef } from "react";
import { Link } from "wouter";
import { useProject } from "@/api/projects";
import type { Hit } from "@/api/search";
import { whereabouts } from "@/features/filing/whereabouts";
import { useMe } from "@/people";
import { Exact } from "@/ui/Exact";
import { Time } from "@/ui/Time";
import { SOURCES } from "./Filters";
import css from "./SearchPane.module.css";
import { Snippet } from "./Snippet";

export function HitRow({ hit, href, open }: { hit: Hit; href: string; open: boolean }) {
  const { thread, source, snippet } = hit;
  const project = useProject(thread.project_id);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const writer = !useMe().alone && source === "person" ? "Message" : SOURCES[source];
  const facts = [writer, !project?.is_default && project?.name, whereabouts(thread)];

  return (
    <li ref={row}>
      <Link href={href} className={css.hit} aria-current={open || undefined}>
        <strong className="one-line">
          {source === "title" ? <Snippet spans={snippet} /> : <Exact>{thread.title}</Exact>}
        </strong>
        <span className="soft">
          <Time at={hit.at} as="age" />
        </span>
        {source !== "title" && (
          <span className={css.snippet}>
            <Snippet spans={snippet} />
          </span>
        )}
        <span className="soft one-line">{facts.filter(Boolean).join(" · ")}</span>
      </Link>
    </li>
  );
}
