import { paths } from "@/lib/paths";
import { LinkButton } from "@/ui/Button";
import css from "./welcome.module.css";

export function AgentOffer() {
  return (
    <section className={`${css.card} ${css.offer}`} aria-label="Bring your own agent">
      <div>
        <h2>Bring your own agent</h2>
        <p className="soft">
          Claude Code, Codex, OpenCode, Pi or any MCP client can ask you here. It needs no key.
        </p>
      </div>
      <LinkButton href={paths.agents}>Connect a coding agent</LinkButton>
    </section>
  );
}
