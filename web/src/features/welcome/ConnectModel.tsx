import { useState } from "react";
import { type Trial, useModels } from "@/api/models";
import type { Provider } from "@/api/types";
import { reveal } from "@/lib/reveal";
import { Choices } from "@/ui/Choices";
import { NotLoaded } from "@/ui/Placeholder";
import { ConnectByKey } from "./ConnectByKey";
import { ConnectOllama } from "./ConnectOllama";
import css from "./welcome.module.css";

export function ConnectModel({ onConnected }: { onConnected(trial: Trial): void }) {
  const query = useModels();
  const providers = query.data?.providers;
  // Otherwise none is chosen beforehand, so that no key goes to the wrong provider by oversight.
  const [name, setName] = useState<Provider["name"] | null>(null);
  if (name === null && providers?.some(({ pull }) => pull?.state === "pulling")) setName("ollama");
  const provider = providers?.find((each) => each.name === name);
  const Connect = name === "ollama" ? ConnectOllama : ConnectByKey;

  return (
    <section className={`${css.card} stack`} aria-label="Connect a model">
      <div>
        <h2>Connect a model</h2>
        <p className="soft">
          Paste a key from a provider, or use Ollama, which is free and runs on your own computer.
        </p>
      </div>
      {providers ? (
        <Choices
          label="Provider"
          choices={providers.map(({ name, label }) => ({ value: name, text: label }))}
          value={name}
          onChange={setName}
        />
      ) : (
        <NotLoaded what="the providers" query={query} />
      )}
      {provider && (
        <div key={provider.name} ref={reveal} className={`${css.part} stack`}>
          <Connect provider={provider} onConnected={onConnected} />
        </div>
      )}
    </section>
  );
}
