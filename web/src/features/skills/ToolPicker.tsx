import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { type SkillForm, type SkillTool, useSkillTools } from "@/api/skills";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { IconButton } from "@/ui/Button";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { Exact } from "@/ui/Exact";
import { Input } from "@/ui/fields";
import { NotLoaded } from "@/ui/Placeholder";
import { Effect, RiskWords, serverName, TOOLS_SHOWN_OPEN } from "./Reach";
import css from "./skills.module.css";

interface Props {
  /** Null: there is no list, and only "Must ask" can be chosen. */
  tools: string[] | null;
  askFirst: string[];
  onChange(part: Partial<SkillForm>): void;
}

const allOf = (server: string | null) => (server === null ? "builtin:*" : `mcp:${server}:*`);

function byWildcard(references: string[], tool: string): boolean {
  return references.some(
    (each) => each !== tool && each.endsWith("*") && tool.startsWith(each.slice(0, -1)),
  );
}

const covers = (references: string[], tool: string) =>
  references.includes(tool) || byWildcard(references, tool);

const without = (references: string[], reference: string) =>
  references.filter((each) => each !== reference);

export function ToolPicker(props: Props) {
  const query = useSkillTools();
  const [words, setWords] = useState("");
  const offered = query.data;
  if (!offered) return <NotLoaded what="the tools" query={query} />;

  const sought = words.trim().toLowerCase();
  const found = offered.filter(({ tool, title }) =>
    `${tool} ${title}`.toLowerCase().includes(sought),
  );
  const servers = [...new Set(found.map(({ server }) => server))];
  const ticks = new Set(offered.flatMap(({ tool, server }) => [tool, allOf(server)]));
  const others = (references: string[]) => references.filter((each) => !ticks.has(each));
  const { tools, askFirst, onChange } = props;
  const open = sought !== "" && found.length <= TOOLS_SHOWN_OPEN;

  return (
    <>
      <Input
        type="search"
        aria-label="Find a tool"
        placeholder="Find a tool"
        value={words}
        onChange={({ target }) => setWords(target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {found.length === 0 ? (
        <p className="soft">No tool has those words.</p>
      ) : (
        <DisclosureList key={String(open)}>
          {servers.map((server) => (
            <Group
              key={server}
              server={server}
              offered={found.filter((tool) => tool.server === server)}
              startOpen={open}
              {...props}
            />
          ))}
        </DisclosureList>
      )}
      <AlsoNamed
        label="It also lists"
        references={others(tools ?? [])}
        onRemove={(reference) => onChange({ tools: without(tools ?? [], reference) })}
      />
      <AlsoNamed
        label="These must ask too"
        references={others(askFirst)}
        onRemove={(reference) => onChange({ ask_first: without(askFirst, reference) })}
      />
      {offered.every(({ server }) => server === null) && (
        <p className="soft">
          Connect a <Link href={paths.servers}>tool server</Link> to have more to choose from.
        </p>
      )}
    </>
  );
}

interface GroupProps extends Props {
  server: string | null;
  offered: SkillTool[];
  startOpen: boolean;
}

function Group({ server, offered, startOpen, tools, askFirst, onChange }: GroupProps) {
  const count = (references: string[]) => offered.filter((t) => covers(references, t.tool)).length;
  const size = plural(offered.length, "tool");
  const asking = count(askFirst);

  function line(reference: string, name: string, tool?: SkillTool) {
    const words = <Exact>{name}</Exact>;
    return (
      <li key={reference}>
        <span className={css.toolName}>
          {tools === null ? (
            words
          ) : (
            <Tick
              reference={reference}
              among={tools}
              onChange={(next) => onChange({ tools: next })}
            >
              {words}
            </Tick>
          )}
        </span>
        {tool && <RiskWords risk={tool.risk} />}
        {tool && tool.effect !== "allow" && !covers(askFirst, reference) && <Effect tool={tool} />}
        <Tick
          reference={reference}
          among={askFirst}
          onChange={(next) => onChange({ ask_first: next })}
        >
          Must ask<span className="unseen">: {name}</span>
        </Tick>
      </li>
    );
  }

  return (
    <Disclosure
      startOpen={startOpen}
      summary={
        <>
          <strong>{serverName(server)}</strong>{" "}
          <span className="soft">
            {tools === null ? size : `${count(tools)} of ${size}`}
            {asking > 0 && `, ${asking} must ask`}
          </span>
        </>
      }
    >
      <ul className={css.tools}>
        {line(allOf(server), "All of them, and any that come later")}
        {offered.map((tool) => line(tool.tool, tool.title, tool))}
      </ul>
    </Disclosure>
  );
}

interface TickProps {
  reference: string;
  among: string[];
  onChange(references: string[]): void;
  children: ReactNode;
}

function Tick({ reference, among, onChange, children }: TickProps) {
  return (
    <label className={css.tick}>
      <input
        type="checkbox"
        checked={covers(among, reference)}
        disabled={byWildcard(among, reference)}
        onChange={({ target }) =>
          onChange(target.checked ? [...among, reference] : without(among, reference))
        }
      />
      <span>{children}</span>
    </label>
  );
}

/** What has no tick above: patterns, and the tools of servers that are not connected. */
function AlsoNamed(props: {
  label: string;
  references: string[];
  onRemove(reference: string): void;
}) {
  if (props.references.length === 0) return null;
  return (
    <div className="cluster">
      <span className="soft">{props.label}</span>
      {props.references.map((reference) => (
        <span key={reference} className={css.chip}>
          <code>
            <Exact>{reference}</Exact>
          </code>
          <IconButton
            icon={X}
            label={`Remove ${reference}`}
            onClick={() => props.onRemove(reference)}
          />
        </span>
      ))}
    </div>
  );
}
