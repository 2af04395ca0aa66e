import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { deleteSkill, type Skill, useSkill } from "@/api/skills";
import { plural } from "@/lib/format";
import { Only } from "@/people";
import { Button, LinkButton } from "@/ui/Button";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { CodeBlock, Exact } from "@/ui/Exact";
import { Fact, Facts } from "@/ui/Facts";
import { FormDialog } from "@/ui/FormDialog";
import { Markdown } from "@/ui/Markdown";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { toast } from "@/ui/Toast";
import { skillPaths } from "./address";
import { ReachInFull } from "./Reach";
import { Badges, Findings, origin } from "./Standing";
import css from "./skills.module.css";

export function SkillView({ id }: { id: string }) {
  const query = useSkill(id);
  // One that has been deleted meanwhile is not shown as if it were still there.
  const skill = query.isError ? undefined : query.data;
  return (
    <Page title={skill?.name ?? id} detail={skill ? origin(skill) : "Skill"} back={skillPaths.list}>
      <Link href={skillPaths.list} className={`${rows.up} soft`}>
        All skills
      </Link>
      {skill ? <About skill={skill} /> : <NotLoaded what="this skill" query={query} />}
    </Page>
  );
}

function About({ skill }: { skill: Skill }) {
  const [deleting, setDeleting] = useState(false);
  const { instructions, ask_first: gated } = skill.form;
  return (
    <>
      <div className="stack">
        <div className={rows.apart}>
          <span className="cluster">
            <Badges skill={skill} />
          </span>
          <Only who="administer">
            <span className="cluster">
              <LinkButton href={skillPaths.edit(skill.id)}>Edit</LinkButton>
              {skill.source === "user" && (
                <Button onClick={() => setDeleting(true)}>
                  {skill.overrides ? "Go back to the original" : "Delete"}
                </Button>
              )}
            </span>
          </Only>
        </div>
        <p className={css.description}>
          <Exact>{skill.description}</Exact>
        </p>
        <Findings skill={skill} />
        <Facts>
          <Fact name="Id">
            <code>{skill.id}</code>
          </Fact>
          <Fact name="File">
            <code>{skill.path}</code>
          </Fact>
          {skill.specialist && <Fact name="Model">{skill.model ?? "The thread’s"}</Fact>}
          {gated.length > 0 && (
            <Fact name="Must ask">
              <code>{gated.join(", ")}</code> <span className="soft">whoever calls it</span>
            </Fact>
          )}
        </Facts>
      </div>
      <section className="stack">
        <h2>What it can reach</h2>
        <ReachInFull skill={skill} />
      </section>
      <section className="stack">
        <h2>What it holds</h2>
        <DisclosureList>
          <Part name="Instructions" size={plural(instructions.length, "character")} startOpen>
            <Markdown>{instructions || "None."}</Markdown>
          </Part>
          {skill.files.length > 0 && (
            <Part name="Files" size={plural(skill.files.length, "file")}>
              <CodeBlock>{skill.files.join("\n")}</CodeBlock>
            </Part>
          )}
          {skill.output_schema && (
            <Part name="Output schema" size="Enforced">
              <CodeBlock>{JSON.stringify(skill.output_schema, null, 2)}</CodeBlock>
            </Part>
          )}
          {skill.text && (
            <Part
              name="The file as written"
              size={plural(skill.text.trimEnd().split("\n").length, "line")}
            >
              <CodeBlock>{skill.text}</CodeBlock>
            </Part>
          )}
        </DisclosureList>
      </section>
      {deleting && <Delete skill={skill} onClose={() => setDeleting(false)} />}
    </>
  );
}

function Part({
  name,
  size,
  ...rest
}: {
  name: string;
  size: string;
  startOpen?: boolean;
  children: ReactNode;
}) {
  return (
    <Disclosure
      summary={
        <>
          {name} <span className="soft">{size}</span>
        </>
      }
      {...rest}
    />
  );
}

function Delete({ skill, onClose }: { skill: Skill; onClose(): void }) {
  const [, navigate] = useLocation();

  async function remove() {
    await deleteSkill(skill);
    toast(skill.overrides ? "The original is back." : `Deleted ${skill.name}.`);
    if (!skill.overrides) navigate(skillPaths.list, { replace: true });
  }

  return (
    <FormDialog
      title={`Delete your ${skill.name}?`}
      action="Delete"
      danger
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        This deletes <code>{skill.path}</code>
        {skill.files.length > 0 && " and the files beside it"}, and cannot be undone.
        {skill.overrides && " The original then counts again."}
      </p>
    </FormDialog>
  );
}
