import type { ReactNode } from "react";
import type { Plugin, PluginGrant, PluginPreview, PluginServer, PluginSkill } from "@/api/plugins";
import { shellLine } from "@/lib/format";
import { Badge } from "@/ui/Badge";
import { CodeBlock, Exact } from "@/ui/Exact";
import { Fact, Facts } from "@/ui/Facts";
import { Notice } from "@/ui/Notice";
import { Scrollable } from "@/ui/Scrollable";
import css from "./plugins.module.css";

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={css.section}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export function Points({ lines }: { lines: string[] }) {
  return (
    <ul className={css.points}>
      {[...new Set(lines)].map((line) => (
        <li key={line}>
          <Exact>{line}</Exact>
        </li>
      ))}
    </ul>
  );
}

export function Files({ label, lines }: { label: string; lines: string[] }) {
  return (
    <Scrollable label={label} className={css.files}>
      <CodeBlock>{lines.join("\n")}</CodeBlock>
    </Scrollable>
  );
}

/** "send, look_up of office; shell", which is easier to take in than each tool's whole name. */
function toolList(tools: string[]): string {
  const owner = (tool: string) => /^(mcp:[^:]+|builtin):/.exec(tool)?.[0] ?? "";
  return [...new Set(tools.map(owner))]
    .map((prefix) => {
      const names = tools.filter((tool) => owner(tool) === prefix);
      const server = prefix.startsWith("mcp:") ? ` of ${prefix.slice(4, -1)}` : "";
      return names.map((tool) => tool.slice(prefix.length)).join(", ") + server;
    })
    .join("; ");
}

/** A line for each specialist. */
export function grantLines(grants: PluginGrant[]): string[] {
  return [...new Set(grants.map(({ skill }) => skill))].map((skill) => {
    const tools = grants.filter((grant) => grant.skill === skill).map(({ tool }) => tool);
    return `${skill} may call ${toolList(tools)}`;
  });
}

export function origin({ name, version, source, commit }: Plugin | PluginPreview): string {
  const from = source === name ? "Comes with Laterbox" : source;
  return [version && `Version ${version}`, from, commit?.slice(0, 10)].filter(Boolean).join(" · ");
}

/** Its servers, specialists and skills, and what is wrong with any of them. */
export function Contents({ plugin }: { plugin: Plugin | PluginPreview }) {
  const changed = ("replaces" in plugin && plugin.replaces?.changed_servers) || [];
  const groups = {
    Specialists: plugin.skills.filter((skill) => skill.specialist),
    Skills: plugin.skills.filter((skill) => !skill.specialist),
  };
  return (
    <div className="stack">
      {plugin.servers.length > 0 && (
        <Section title="Servers">
          <ul className={css.list}>
            {plugin.servers.map((server) => (
              <ServerItem key={server.name} server={server} isNew={changed.includes(server.name)} />
            ))}
          </ul>
        </Section>
      )}
      {Object.entries(groups).map(
        ([title, skills]) =>
          skills.length > 0 && (
            <Section key={title} title={title}>
              <ul className={css.list}>
                {skills.map((skill) => (
                  <SkillItem key={skill.id} skill={skill} />
                ))}
              </ul>
            </Section>
          ),
      )}
      {plugin.not_run.length > 0 && (
        <Notice title="Not run">
          {`It also has ${plugin.not_run.join(" and ")}, which Laterbox does not run.`}
        </Notice>
      )}
    </div>
  );
}

export function Problems({ lines }: { lines: string[] }) {
  return (
    lines.length > 0 && (
      <Notice tone="amber" title="Problems">
        <Points lines={lines} />
      </Notice>
    )
  );
}

function ServerItem({ server, isNew }: { server: PluginServer; isNew: boolean }) {
  const { command, args, env, headers, variables, missing_variables: missing } = server;
  const facts = {
    Command: command && shellLine([command, ...args]),
    Address: server.url,
    Environment: Object.entries(env)
      .map(([name, value]) => `${name}=${shellLine([value])}`)
      .join("\n"),
    Headers: Object.entries(headers)
      .map(([name, value]) => `${name}: ${value}`)
      .join("\n"),
    Folder: server.cwd,
  };
  return (
    <li>
      <div className={css.spread}>
        <strong>
          <Exact>{server.name}</Exact>
        </strong>
        {isNew && <Badge tone="amber">New or changed</Badge>}
      </div>
      <Facts>
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <Fact key={name} name={name}>
                <CodeBlock>{value}</CodeBlock>
              </Fact>
            ),
        )}
        {variables.length > 0 && (
          <Fact name="Is given">
            {variables
              .map((name) => (missing.includes(name) ? `${name} (not set)` : name))
              .join(", ")}
          </Fact>
        )}
      </Facts>
      {server.problem && <Notice tone="amber">{server.problem}</Notice>}
    </li>
  );
}

function SkillItem({ skill }: { skill: PluginSkill }) {
  const { tools, asks, problems, warnings } = skill;
  return (
    <li>
      <div>
        <div className={css.spread}>
          <strong>
            <Exact>{skill.id}</Exact>
          </strong>
          {problems.length > 0 && <Badge tone="red">Cannot be used</Badge>}
        </div>
        <p className={`soft ${css.brief}`}>{skill.description}</p>
      </div>
      {(skill.specialist || asks.length > 0) && (
        <Facts>
          {skill.specialist && (
            <Fact name="May call">
              <Exact>{tools ? toolList(tools) || "No tool" : "Every tool"}</Exact>
            </Fact>
          )}
          {asks.length > 0 && (
            <Fact name="Always asks">
              <Exact>{toolList(asks)}</Exact>
            </Fact>
          )}
        </Facts>
      )}
      {problems.length + warnings.length > 0 && (
        <div className="soft">
          <Points lines={[...problems, ...warnings]} />
        </div>
      )}
    </li>
  );
}
