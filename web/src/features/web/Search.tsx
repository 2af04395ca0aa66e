import { useState } from "react";
import { useChangeWeb, type WebSetup } from "@/api/web";
import { Button } from "@/ui/Button";
import { Choices } from "@/ui/Choices";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";
import { OneField } from "./OneField";
import { Trial } from "./Trial";

const SERVICES = [
  { value: "none", text: "None" },
  { value: "provider", text: "The model’s provider" },
  { value: "searxng", text: "SearXNG" },
  { value: "brave", text: "Brave Search" },
  { value: "tavily", text: "Tavily" },
] as const;

type Service = (typeof SERVICES)[number]["value"];

const ABOUT: Record<Service, string> = {
  none: "The agent cannot search, and reads only the pages that it is pointed to.",
  provider:
    "Anthropic, OpenAI, Google and OpenRouter can search with the key that you already have, and charge for it. Local models and Bedrock cannot.",
  searxng: "A search engine that you run yourself. Its settings.yml must list json under formats.",
  brave: "Needs a key from the Brave Search API.",
  tavily: "Needs a key from Tavily.",
};

const KEY_HINTS = {
  stored: "Stored. Paste another to replace it",
  environment: "Taken from the environment",
};

export function Search({ setup }: { setup: WebSetup }) {
  const change = useChangeWeb();
  const [wanted, setWanted] = useState<Service | null>(null);
  const service = setup.search ?? "none";
  const ready = service !== "none" && !setup.problem;

  function choose(chosen: Service) {
    setWanted(chosen);
    const search = chosen === "none" ? null : chosen;
    change.mutate({ search }, { onSettled: () => setWanted(null) });
  }

  return (
    <section className="stack">
      <div>
        <h2>Search</h2>
        <p className="soft">Searches never ask. Their words go to the service that you choose.</p>
      </div>
      <Choices label="Search" choices={SERVICES} value={wanted ?? service} onChange={choose} />
      <ErrorNotice error={change.error} />
      <p>{ABOUT[service]}</p>
      {service === "searxng" && <Address saved={setup.searxng_url ?? ""} />}
      {(service === "brave" || service === "tavily") && (
        <ServiceKey key={service} service={service} source={setup.keys[service]} />
      )}
      {ready && !setup.enabled && (
        <Notice tone="amber">The agent can search once you turn the web on.</Notice>
      )}
      {ready && <Trial key={`trial of ${service}`} />}
    </section>
  );
}

function Address({ saved }: { saved: string }) {
  const change = useChangeWeb();
  const [typed, setTyped] = useState<string | null>(null);
  const address = typed ?? saved;

  function onSuccess() {
    setTyped(null);
    toast("Address saved.");
  }

  return (
    <>
      <OneField
        label="Address of SearXNG"
        action="Save"
        placeholder="http://localhost:8888"
        value={address}
        busy={change.isPending}
        onChange={setTyped}
        onSubmit={() => change.mutate({ searxng_url: address }, { onSuccess })}
      />
      <ErrorNotice error={change.error} />
    </>
  );
}

interface KeyProps {
  service: "brave" | "tavily";
  source: WebSetup["keys"][string] | undefined;
}

function ServiceKey({ service, source }: KeyProps) {
  const change = useChangeWeb();
  const [typed, setTyped] = useState("");
  const store = (key: string | null) =>
    change.mutate({ keys: { [service]: key } }, { onSuccess: () => setTyped("") });

  return (
    <>
      <OneField
        label="Key"
        action="Store"
        type="password"
        placeholder={source ? KEY_HINTS[source] : "Paste it here"}
        value={typed}
        busy={change.isPending}
        onChange={setTyped}
        onSubmit={() => store(typed)}
      >
        {source === "stored" && <Button onClick={() => store(null)}>Forget</Button>}
      </OneField>
      <ErrorNotice error={change.error} />
    </>
  );
}
