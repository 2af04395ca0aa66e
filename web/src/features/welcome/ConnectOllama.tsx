import { type SyntheticEvent, useEffect, useEffectEvent, useState } from "react";
import { useModels } from "@/api/models";
import { ownName } from "@/features/models/names";
import { isRunning, OllamaPull } from "@/features/models/OllamaPull";
import { Button } from "@/ui/Button";
import { Spinner } from "@/ui/Spinner";
import { ModelField } from "./ModelField";
import { Outcome } from "./Outcome";
import { ProviderLink } from "./ProviderLink";
import { type ConnectProps, useConnect } from "./useConnect";

export function ConnectOllama({ provider, onConnected }: ConnectProps) {
  const running = isRunning(provider);
  useModels({ watch: !running });
  const connect = useConnect(onConnected);
  const names = provider.models.map(ownName);
  const [chosen, setChosen] = useState("");
  const name = names.includes(chosen) ? chosen : names[0];

  // A download that ends while this is shown is tested without another press.
  const { pull } = provider;
  const pulled =
    pull?.state === "done"
      ? names.find((each) => each === pull.model || each === `${pull.model}:latest`)
      : undefined;
  const [pulledBefore] = useState(pulled);
  const testPulled = useEffectEvent((model: string) => {
    setChosen(model);
    connect.test(`ollama:${model}`);
  });
  useEffect(() => {
    if (pulled && pulled !== pulledBefore) testPulled(pulled);
  }, [pulled, pulledBefore]);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    connect.test(`ollama:${name}`);
  }

  if (!running) {
    return (
      <>
        <ProviderLink provider={provider}>Start Ollama, or first install it from</ProviderLink>
        <p className="cluster soft" role="status">
          <Spinner /> Waiting for Ollama at {provider.base_url}
        </p>
      </>
    );
  }
  return (
    <>
      {name && (
        <form className="stack" aria-label={provider.label} onSubmit={submit}>
          <ModelField models={provider.models} value={name} onChange={setChosen} />
          <div className="cluster">
            <Button type="submit" look="primary" busy={connect.busy}>
              Connect and test
            </Button>
          </div>
          <Outcome connect={connect} />
        </form>
      )}
      <OllamaPull provider={provider} />
    </>
  );
}
