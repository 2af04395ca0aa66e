import { type SyntheticEvent, useState } from "react";
import { useChangeProvider, useModels, useTrial } from "@/api/models";
import type { Provider, ProviderChange } from "@/api/types";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { Markdown } from "@/ui/Markdown";
import { ErrorNotice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";
import { isRunning, OllamaPull } from "./OllamaPull";
import { changesIn, ProviderFields, type Typed } from "./ProviderFields";
import css from "./ProviderRow.module.css";
import { TrialReport } from "./TrialReport";

const KEY_SOURCES = { stored: "Key stored", environment: "Key from the environment" };

export function ProviderRow({ provider }: { provider: Provider }) {
  const pulling = provider.pull?.state === "pulling";
  const summary = (
    <>
      <strong className={css.label}>{provider.label}</strong>{" "}
      <span className="soft one-line">
        {pulling ? "Downloading a model" : provider.key && KEY_SOURCES[provider.key]}
      </span>{" "}
      <Badge tone={provider.ready ? "green" : "plain"}>
        {provider.ready ? "Ready" : "Not set up"}
      </Badge>
    </>
  );
  return (
    <Disclosure summary={summary} startOpen={pulling}>
      <div className="stack">
        <ProviderForm provider={provider} />
        {isRunning(provider) && <OllamaPull provider={provider} />}
      </div>
    </Disclosure>
  );
}

function ProviderForm({ provider }: { provider: Provider }) {
  const [typed, setTyped] = useState<Typed>({});
  const change = useChangeProvider(provider.name);
  const trial = useTrial();
  const models = useModels();
  const changes = changesIn(provider, typed);
  const chosen = models.data?.default;
  const tested = chosen?.startsWith(`${provider.name}:`) ? chosen : provider.models[0];

  function save(body: ProviderChange, done: string) {
    change.mutate(body, {
      onSuccess() {
        setTyped({});
        change.reset();
        trial.reset();
        toast(done);
      },
    });
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (changes) save(changes, `${provider.label} saved.`);
  }

  return (
    <form className="stack" aria-label={provider.label} onSubmit={submit}>
      <Markdown>{provider.steps}</Markdown>
      <ProviderFields provider={provider} typed={typed} onChange={setTyped} />
      <ErrorNotice error={change.error} />
      <div className="cluster">
        {provider.needs.length > 0 && (
          <Button type="submit" look="primary" disabled={!changes} busy={change.isPending}>
            Save
          </Button>
        )}
        {provider.ready && tested && (
          <Button
            disabled={changes !== null}
            busy={trial.isPending}
            onClick={() => trial.mutate(tested)}
          >
            Test
          </Button>
        )}
        {provider.key === "stored" && (
          <Button onClick={() => save({ key: null }, "Key removed.")}>Remove key</Button>
        )}
        {provider.name === "ollama" && <Button onClick={() => models.refetch()}>Look again</Button>}
      </div>
      <TrialReport trial={trial} />
    </form>
  );
}
