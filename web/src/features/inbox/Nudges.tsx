import { ChevronRight } from "lucide-react";
import { Link } from "wouter";
import { useNeedsModel } from "@/api/firstRun";
import { useServers } from "@/api/servers";
import { useSuggestions } from "@/api/suggestions";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { Only } from "@/people";
import css from "./Nudges.module.css";

/** Set-up that stands between the agent and its work. Below the list, so that no row moves. */
export function Nudges({ inAction }: { inAction: boolean }) {
  return (
    <div className={css.nudges}>
      <Only who="administer">
        <SetUp />
      </Only>
      {inAction && <Suggested />}
    </div>
  );
}

function SetUp() {
  const needsModel = useNeedsModel();
  const servers = useServers().data?.items ?? [];
  const untrusted = servers.filter(({ state }) => state === "untrusted");
  const failed = servers.filter(({ state }) => state === "failed");
  const named = (some: typeof servers) =>
    some.length === 1 ? `“${some[0]?.name}”` : `${some.length} tool servers`;

  return (
    <>
      {needsModel && (
        <Nudge href={paths.welcome} title="Set up a model">
          Tasks cannot run without one.
        </Nudge>
      )}
      {untrusted.length > 0 && (
        <Nudge href={paths.servers} title={`Review ${named(untrusted)}`}>
          A tool server runs only once you trust it.
        </Nudge>
      )}
      {failed.length > 0 && (
        <Nudge href={paths.servers} title={`${named(failed)} could not start`}>
          See why, and try again.
        </Nudge>
      )}
    </>
  );
}

function Suggested() {
  const count = useSuggestions().data?.length ?? 0;
  return (
    count > 0 && (
      <Link href={paths.rules} className={`${css.quiet} soft`}>
        {plural(count, "suggestion")} for being asked less
        <ChevronRight size={14} />
      </Link>
    )
  );
}

function Nudge({ href, title, children }: { href: string; title: string; children: string }) {
  return (
    <Link href={href} className={css.nudge}>
      <span>
        <strong>{title}</strong> {children}
      </span>
      <ChevronRight size={16} />
    </Link>
  );
}
