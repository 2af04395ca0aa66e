import { useState } from "react";
import { useChangeWeb, useWeb } from "@/api/web";
import { ErrorNotice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { PrivateHosts } from "./PrivateHosts";
import { Search } from "./Search";

export default function WebPage() {
  const query = useWeb();
  const setup = query.data;
  return (
    <Page title="The web" detail="Reading pages, and searching">
      {setup ? (
        <>
          <Reading enabled={setup.enabled} />
          <Search setup={setup} />
          <PrivateHosts hosts={setup.private_hosts} />
        </>
      ) : (
        <NotLoaded what="the web’s settings" query={query} />
      )}
    </Page>
  );
}

function Reading({ enabled }: { enabled: boolean }) {
  const change = useChangeWeb();
  // Shown at once, and put back if it cannot be saved.
  const [wanted, setWanted] = useState<boolean | null>(null);

  function save(on: boolean) {
    setWanted(on);
    change.mutate({ enabled: on }, { onSettled: () => setWanted(null) });
  }

  return (
    <section className="stack">
      <div>
        <h2>The web is {enabled ? "on" : "off"}</h2>
        <p className="soft">
          While it is off, every address asks and nothing is searched. Once it is on, addresses from
          you or from a search are read without asking. One that the agent made up always asks,
          since it could carry your data to a stranger.
        </p>
      </div>
      <label className="cluster">
        <input
          type="checkbox"
          checked={wanted ?? enabled}
          onChange={(event) => save(event.target.checked)}
        />
        Let the agent read and search the web
      </label>
      <ErrorNotice error={change.error} />
    </section>
  );
}
