import { useState } from "react";
import { type Plugin, removePlugin } from "@/api/plugins";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { Badge, type Label } from "@/ui/Badge";
import { Button, LinkButton } from "@/ui/Button";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { Exact } from "@/ui/Exact";
import { FormDialog } from "@/ui/FormDialog";
import { ErrorNotice } from "@/ui/Notice";
import { Spinner } from "@/ui/Spinner";
import { Contents, grantLines, origin, Points, Problems, Section } from "./Contents";
import css from "./plugins.module.css";
import { type Outcome, useInstalling } from "./useInstalling";

/** What its servers need of the person, if anything. */
function need({ servers }: Plugin): Label | null {
  const states = servers.map(({ state }) => state);
  if (states.includes("failed")) return { text: "A server failed", tone: "red" };
  if (states.includes("untrusted")) return { text: "Waits for your trust", tone: "amber" };
  if (states.includes("needs_sign_in")) return { text: "Needs a sign-in", tone: "amber" };
  return null;
}

function tally({ servers, skills, grants }: Plugin): string {
  const specialists = skills.filter((skill) => skill.specialist).length;
  const counts = {
    server: servers.length,
    specialist: specialists,
    skill: skills.length - specialists,
    grant: grants.length,
    "unusable file": skills.filter((skill) => skill.problems.length > 0).length,
  };
  const some = Object.entries(counts).filter(([, count]) => count > 0);
  return some.map(([noun, count]) => plural(count, noun)).join(", ") || "Nothing to use";
}

interface Props {
  plugin: Plugin;
  onOutcome(outcome: Outcome | null): void;
}

export function PluginCard({ plugin, onOutcome }: Props) {
  const updating = useInstalling(onOutcome);
  const [removing, setRemoving] = useState(false);
  const label = need(plugin);
  return (
    <section className={`${css.card} stack`} aria-label={plugin.name}>
      <div>
        <div className={css.spread}>
          <h2>
            <Exact>{plugin.name}</Exact>
          </h2>
          {label && <Badge tone={label.tone}>{label.text}</Badge>}
        </div>
        <p className={css.brief}>{plugin.description}</p>
        <p className="soft">
          <Exact>{origin(plugin)}</Exact>
        </p>
      </div>
      <Problems lines={plugin.problems} />
      <DisclosureList>
        <Disclosure
          summary={
            <>
              {tally(plugin)}
              <span />
            </>
          }
        >
          <div className="stack">
            <Contents plugin={plugin} />
            {plugin.grants.length > 0 && (
              <Section title="Runs unasked">
                <Points lines={grantLines(plugin.grants)} />
              </Section>
            )}
          </div>
        </Disclosure>
      </DisclosureList>
      <ErrorNotice error={updating.error} />
      <div className="cluster">
        {label && <LinkButton href={paths.servers}>See its servers</LinkButton>}
        {plugin.source && (
          <Button busy={updating.busy} onClick={() => updating.start({ update: plugin.name })}>
            {updating.busy && <Spinner />}
            Check for an update
          </Button>
        )}
        <Button onClick={() => setRemoving(true)}>Remove</Button>
      </div>
      {updating.dialog}
      {removing && (
        <FormDialog
          title={`Remove ${plugin.name}?`}
          action="Remove"
          danger
          onSubmit={() => removePlugin(plugin.name)}
          onClose={() => setRemoving(false)}
        >
          <p>
            Its servers stop and lose your trust, its grants go, and <code>{plugin.folder}</code> is
            deleted.
          </p>
        </FormDialog>
      )}
    </section>
  );
}
