import { SearchX } from "lucide-react";
import { memo } from "react";
import { Link } from "wouter";
import { QUERY_CHARS } from "@/api/search";
import { type SkillFilter, type SkillSummary, useSkills } from "@/api/skills";
import { usePaused } from "@/features/search/words";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { createStore, useStore } from "@/lib/store";
import { Only } from "@/people";
import { Button, LinkButton } from "@/ui/Button";
import { Choices } from "@/ui/Choices";
import { Exact } from "@/ui/Exact";
import { Input } from "@/ui/fields";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded, Placeholder } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { skillPaths } from "./address";
import { ReachAtAGlance } from "./Reach";
import { Badges, origin } from "./Standing";
import css from "./skills.module.css";

const FILTERS = [
  { value: "all", text: "All" },
  { value: "specialists", text: "Specialists" },
  { value: "playbooks", text: "Playbooks" },
  { value: "not_ready", text: "Not ready" },
] as const;

/** Kept while a skill is open, so that coming back finds the list as it was left. */
const sought = createStore({ words: "", only: "all" as SkillFilter | "all" });

export function SkillList() {
  const { words, only } = useStore(sought);
  const q = usePaused(words.trim());
  const query = useSkills(q, only === "all" ? null : only);
  const first = query.data?.pages[0];
  // A file that arrives between two pages moves a row from one to the next.
  const items = query.data?.pages.flatMap((page) => page.items) ?? [];
  const skills = [...new Map(items.map((skill) => [skill.id, skill])).values()];
  const noneAdded = q === "" && only === "all" && skills.every((s) => s.source === "bundled");

  return (
    <Page title="Skills" detail="Playbooks and specialists, and what each can reach">
      <div className="stack">
        <div className={css.bar}>
          <Input
            type="search"
            aria-label="Search skills"
            placeholder="Name, words or tool"
            maxLength={QUERY_CHARS}
            value={words}
            onChange={({ target }) => sought.set({ words: target.value, only })}
          />
          <Only who="administer">
            <LinkButton look="primary" href={skillPaths.create}>
              New skill
            </LinkButton>
          </Only>
        </div>
        <div className={rows.apart}>
          <Choices
            label="Show"
            choices={FILTERS}
            value={only}
            onChange={(choice) => sought.set({ words, only: choice })}
          />
          <span className="soft" role="status">
            {first && plural(first.total, "skill")}
          </span>
        </div>
      </div>
      {!first && <NotLoaded what="the skills" query={query} />}
      {first && first.problems.length > 0 && (
        <Notice tone="red" title="Some files were not read">
          {first.problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </Notice>
      )}
      {first?.total === 0 && (
        <Placeholder icon={SearchX} title="No skill matches">
          Try other words, or show all.
        </Placeholder>
      )}
      {skills.length > 0 && (
        <ul className={rows.list} aria-label="Skills">
          {skills.map((skill) => (
            <Row key={skill.id} skill={skill} />
          ))}
        </ul>
      )}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Show more
        </Button>
      )}
      {first && noneAdded && (
        <Only who="administer">
          <FirstSkill />
        </Only>
      )}
    </Page>
  );
}

const Row = memo(function Row({ skill }: { skill: SkillSummary }) {
  return (
    <li>
      <Link href={skillPaths.view(skill.id)} className={rows.row}>
        <span className={rows.apart}>
          <span className="cluster">
            <strong>
              <Exact>{skill.name}</Exact>
            </strong>
            <Badges skill={skill} />
          </span>
          <span className="soft">{origin(skill)}</span>
        </span>
        {skill.description && (
          <span className={`${rows.clamped} soft`}>{skill.description.slice(0, 400)}</span>
        )}
        {skill.usable ? (
          <ReachAtAGlance skill={skill} />
        ) : (
          <span className={css.problem}>{skill.problems[0]}</span>
        )}
      </Link>
    </li>
  );
});

function FirstSkill() {
  return (
    <section className="stack">
      <h2>Add your first skill</h2>
      <p>
        A <strong>playbook</strong> is instructions that the agent loads when a task calls for them.
        A <strong>specialist</strong> is an agent of its own, with only the tools that you give it.
      </p>
      <p>
        <Link href={skillPaths.create}>Write one here</Link>, or{" "}
        <Link href={paths.plugins}>install</Link> those that you have for Claude Code or Pizza Bot.
        They work unchanged.
      </p>
    </section>
  );
}
