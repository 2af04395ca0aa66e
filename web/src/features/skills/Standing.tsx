import type { SkillSummary } from "@/api/skills";
import { Badge } from "@/ui/Badge";
import { Notice } from "@/ui/Notice";
import css from "./skills.module.css";

export function origin({ source, plugin, overrides }: SkillSummary): string {
  if (source === "user") return overrides ? "Yours, in place of the original" : "Yours";
  return plugin ? `Plugin ${plugin}` : "Comes with Laterbox";
}

export function Badges({ skill }: { skill: SkillSummary }) {
  return (
    <>
      <Badge>{skill.specialist ? "Specialist" : "Playbook"}</Badge>
      {!skill.usable && <Badge tone="red">Cannot be used</Badge>}
      {skill.usable && !skill.ready && <Badge tone="amber">Not ready</Badge>}
    </>
  );
}

/** Its problems and warnings. The file's own path is left out, since the page is about it. */
export function Findings({ skill }: { skill: SkillSummary }) {
  const problems = skill.problems.map((problem) =>
    problem.startsWith(`${skill.path}, l`) ? `L${problem.slice(skill.path.length + 3)}` : problem,
  );
  return (
    <>
      {problems.length > 0 && (
        <Notice
          tone={skill.usable ? "amber" : "red"}
          title={skill.usable ? "Not ready" : "Cannot be used"}
        >
          <Sentences items={problems} />
        </Notice>
      )}
      {skill.warnings.length > 0 && (
        <Notice title="Worth knowing">
          <Sentences items={skill.warnings} />
        </Notice>
      )}
    </>
  );
}

function Sentences({ items }: { items: string[] }) {
  return (
    <ul className={css.bare}>
      {[...new Set(items)].map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
