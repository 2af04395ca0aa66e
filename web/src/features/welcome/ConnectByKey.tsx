import { type SyntheticEvent, useState } from "react";
import { useChangeProvider } from "@/api/models";
import { ownName } from "@/features/models/names";
import { changesIn, ProviderFields, type Typed } from "@/features/models/ProviderFields";
import { Button } from "@/ui/Button";
import { ErrorNotice } from "@/ui/Notice";
import { ModelField } from "./ModelField";
import { Outcome } from "./Outcome";
import { ProviderLink } from "./ProviderLink";
import { type ConnectProps, useConnect } from "./useConnect";

export function ConnectByKey({ provider, onConnected }: ConnectProps) {
  const [typed, setTyped] = useState<Typed>({});
  const [name, setName] = useState(ownName(provider.models[0] ?? ""));
  const change = useChangeProvider(provider.name);
  const connect = useConnect(onConnected);
  // An endpoint of one's own may have no key.
  const required = provider.needs.includes("base_url") ? (["base_url"] as const) : provider.needs;

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const test = () => connect.test(`${provider.name}:${name.trim()}`);
    const changes = changesIn(provider, typed);
    if (!changes) return test();
    connect.trial.reset();
    change.mutate(changes, {
      onSuccess() {
        setTyped({});
        change.reset();
        test();
      },
    });
  }

  return (
    <form className="stack" aria-label={provider.label} onSubmit={submit}>
      <ProviderLink provider={provider}>Make a key at</ProviderLink>
      <ProviderFields
        provider={provider}
        typed={typed}
        required={provider.ready ? [] : required}
        onChange={setTyped}
      />
      <ModelField models={provider.models} value={name} onChange={setName} />
      <div className="cluster">
        <Button type="submit" look="primary" busy={change.isPending || connect.busy}>
          Connect and test
        </Button>
        <span className="soft">The test is one small request. The key is never shown again.</span>
      </div>
      <ErrorNotice error={change.error} />
      <Outcome connect={connect} />
    </form>
  );
}
