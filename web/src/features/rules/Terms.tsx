import type { NamedScope } from "@/api/rules";
import { automationPaths } from "@/features/automations/address";
import { paths } from "@/lib/paths";
import { PageLink } from "@/people";
import { Exact } from "@/ui/Exact";
import css from "./rules.module.css";

const PLACES: Record<NamedScope["kind"], (id: string) => string> = {
  thread: (id) => paths.thread("all", id),
  automation: automationPaths.view,
  skill: () => paths.skills,
  project: paths.project,
};

export function ToolName({ id, children }: { id?: string; children: string }) {
  return (
    <code id={id} className={css.tool}>
      <Exact>{children}</Exact>
    </code>
  );
}

export function Words({ words }: { words: string[] }) {
  return (
    <ul className={css.words}>
      {words.map((phrase) => (
        <li key={phrase}>
          <Exact>{phrase}</Exact>
        </li>
      ))}
    </ul>
  );
}

export function Where({ scope, after_untrusted }: { scope: NamedScope; after_untrusted: boolean }) {
  return (
    <>
      In the {scope.kind}{" "}
      <PageLink href={PLACES[scope.kind](scope.id)}>
        <Exact>{scope.name}</Exact>
      </PageLink>
      , {after_untrusted ? "also" : "but not"} after untrusted content
    </>
  );
}
