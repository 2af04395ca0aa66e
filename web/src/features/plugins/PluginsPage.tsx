import { useState } from "react";
import { usePlugins } from "@/api/plugins";
import { Button } from "@/ui/Button";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { Points } from "./Contents";
import { ImportSetup } from "./ImportSetup";
import { Offers } from "./Offers";
import { PluginCard } from "./PluginCard";
import { SourceForm } from "./SourceForm";
import { type Outcome, useInstalling } from "./useInstalling";

export default function PluginsPage() {
  const query = usePlugins();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const typed = useInstalling(setOutcome);
  const offered = useInstalling(setOutcome);
  const plugins = query.data;
  return (
    <Page title="Plugins" detail="Install from a folder, a ZIP, git or a marketplace">
      <SourceForm installing={typed} />
      {outcome && (
        <Notice
          tone="amber"
          title={`${outcome.name} is installed, but not all went through`}
          actions={<Button onClick={() => setOutcome(null)}>Dismiss</Button>}
        >
          <Points lines={outcome.notes} />
        </Notice>
      )}
      {!plugins && <NotLoaded what="the plugins" query={query} />}
      {plugins?.items.map((plugin) => (
        <PluginCard key={plugin.name} plugin={plugin} onOutcome={setOutcome} />
      ))}
      {plugins && plugins.offered.length > 0 && (
        <section className="stack">
          <h2>Comes with Laterbox</h2>
          <Offers
            offers={plugins.offered}
            busy={offered.busy}
            onChoose={(source) => offered.start({ source })}
          />
          <ErrorNotice error={offered.error} />
        </section>
      )}
      {plugins && <ImportSetup />}
      {typed.dialog}
      {offered.dialog}
    </Page>
  );
}
