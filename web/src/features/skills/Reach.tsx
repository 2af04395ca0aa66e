import type { Reach, SkillPreview, SkillSummary, SkillTool } from "@/api/skills";
import type { Risk } from "@/api/types";
import { plural } from "@/lib/format";
import { Badge, type Label } from "@/ui/Badge";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { Exact } from "@/ui/Exact";
import css from "./skills.module.css";

const SERVERS_AT_A_GLANCE = 5;
export const TOOLS_SHOWN_OPEN = 25;

const ABSENCES: Record<Exclude<Reach["state"], "connected">, string> = {
  missing: "not set up",
  untrusted: "waits for your trust",
  connecting: "connecting",
  needs_sign_in: "needs a sign-in",
  failed: "failed",
  disabled: "turned off",
};

const RISKS: Record<Risk, string> = {
  read: "Only reads",
  contained: "Contained",
  consequential: "Has effects",
  destructive: "Cannot be undone",
};

const EFFECTS: Record<SkillTool["effect"], Label> = {
  allow: { text: "Runs unasked", tone: "plain" },
  ask: { text: "Asks first", tone: "amber" },
  deny: { text: "Denied", tone: "plain" },
};

export const serverName = (server: string | null) => server ?? "Built in";

function Counts({ reach: { state, unasked, asking, denied, risk } }: { reach: Reach }) {
  if (state !== "connected") return <span data-tone="amber">{ABSENCES[state]}</span>;
  return (
    <>
      {unasked > 0 && <span>{unasked} unasked </span>}
      {asking > 0 && <span data-tone="amber">{asking === 1 ? "1 asks " : `${asking} ask `}</span>}
      {denied > 0 && <span>{denied} denied </span>}
      {risk === "destructive" && <span data-tone="red">some cannot be undone</span>}
    </>
  );
}

function Titles({ reach: { titles, unasked, asking } }: { reach: Reach }) {
  if (titles.length === 0) return null;
  const more = unasked + asking > titles.length ? ", …" : "";
  return (
    <span className={css.titles}>
      <Exact>{titles.join(", ") + more}</Exact>
    </span>
  );
}

export function ReachAtAGlance({ skill }: { skill: SkillSummary }) {
  if (!skill.specialist) return null;
  const more = skill.reach.length - SERVERS_AT_A_GLANCE;
  return (
    <span className={css.glance}>
      {skill.inherits && <span>Every tool:</span>}
      {skill.reach.length === 0 && <span>No tools</span>}
      {skill.reach.slice(0, SERVERS_AT_A_GLANCE).map((reach) => (
        <span key={reach.server} className={css.chip}>
          <strong>{serverName(reach.server)}</strong> <Titles reach={reach} />{" "}
          <Counts reach={reach} />
        </span>
      ))}
      {more > 0 && <span>and {plural(more, "more server")}</span>}
    </span>
  );
}

export function RiskWords({ risk }: { risk: Risk }) {
  return (
    <span className="soft" data-tone={risk === "destructive" ? "red" : undefined}>
      {RISKS[risk]}
    </span>
  );
}

export function Effect({ tool }: { tool: SkillTool }) {
  const { text, tone } = EFFECTS[tool.effect];
  return <Badge tone={tone}>{tool.depends ? `Usually ${text.toLowerCase()}` : text}</Badge>;
}

export function ReachInFull({ skill }: { skill: SkillPreview }) {
  if (!skill.specialist) {
    return (
      <p className="soft">No tools of its own. The agent that loads it uses those that it has.</p>
    );
  }
  if (skill.reach.length === 0) return <p className="soft">It can call no tool, only answer.</p>;
  return (
    <DisclosureList>
      {skill.reach.map((reach) => {
        const tools = skill.tools.filter(({ server }) => server === reach.server);
        return (
          <Disclosure
            key={reach.server}
            startOpen={tools.length > 0 && skill.tools.length <= TOOLS_SHOWN_OPEN}
            summary={
              <>
                <strong>{serverName(reach.server)}</strong>
                <span className={css.glance}>
                  <Counts reach={reach} />
                </span>
              </>
            }
          >
            {tools.length === 0 && <p className="soft">Its tools show once it is connected.</p>}
            <ul className={css.tools}>
              {tools.map((tool) => (
                <li key={tool.tool}>
                  <span className={css.toolName}>
                    <Exact>{tool.title}</Exact>{" "}
                    <span className={`${css.under} soft`}>
                      <Exact>{tool.tool}</Exact> · {tool.rule}
                    </span>
                  </span>
                  <RiskWords risk={tool.risk} />
                  <Effect tool={tool} />
                </li>
              ))}
            </ul>
          </Disclosure>
        );
      })}
    </DisclosureList>
  );
}
