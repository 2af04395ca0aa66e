import { Fragment } from "react";
import { Link } from "wouter";
import type { Ask, ResultEntry } from "@/api/types";
import { paths } from "@/lib/paths";
import { Exact } from "@/ui/Exact";

const NAMED = /(grant \w{8}|policy\.toml rule \d+)/;
const UNATTENDED = "running without approvals";

/** A rule's name. Each grant or rule of the file in it leads to the Rules page. */
export function RuleName({ children }: { children: string }) {
  return children.split(NAMED).map((part, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text never move
    <Fragment key={index}>
      {index % 2 === 0 ? (
        <Exact>{part}</Exact>
      ) : (
        <Link href={paths.rules + (part.startsWith("grant") ? `?grant=${part.slice(-8)}` : "")}>
          {part}
        </Link>
      )}
    </Fragment>
  ));
}

/** Why a card asks, and by which rule. */
export function WhyAsked({ ask: { why, rule } }: { ask: Ask }) {
  return <RuleName>{rule && !why.includes(rule) ? `${why} Rule: ${rule}.` : why}</RuleName>;
}

/** A few words for a step's line, if something that the person set up decided it for them. */
export function decidedFor(result: ResultEntry | null | undefined): string | null {
  if (!result?.rule || result.decided_by || result.outcome === "withdrawn") return null;
  if (result.rule === UNATTENDED) return "Without approval";
  const name = NAMED.exec(result.rule)?.[0];
  return name ? `By ${name.replace("policy.toml ", "")}` : null;
}
