import { type SyntheticEvent, useId, useState } from "react";
import { useChangeProvider, useModels } from "@/api/models";
import type { Provider, ProviderChange } from "@/api/types";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { Input } from "@/ui/fields";
import { Markdown } from "@/ui/Markdown";
import { ErrorNotice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";
import css from "./ProviderRow.module.css";

type Need = Provider["needs"][number];

const NEEDS: Record<Need, string> = { key: "API key", base_url: "Address", region: "Region" };
const KEY_SOURCES = { stored: "Key stored", environment: "Key from the environment" };

export function ProviderRow({ provider }: { provider: Provider }) {
  const summary = (
    <>
      <strong className={css.label}>{provider.label}</strong>{" "}
      <span className="soft one-line">{provider.key && KEY_SOURCES[provider.key]}</span>{" "}
      <Badge tone={provider.ready ? "green" : "plain"}>
        {provider.ready ? "Ready" : "Not set up"}
      </Badge>
    </>
  );
  return (
    <Disclosure summary={summary}>
      <ProviderForm provider={provider} />
    </Disclosure>
  );
}

function ProviderForm({ provider }: { provider: Provider }) {
  // Not a draft: a key must never reach the browser's storage.
  const [typed, setTyped] = useState<Partial<Record<Need, string>>>({});
  const change = useChangeProvider(provider.name);
  const models = useModels();
  const id = useId();

  const changes: ProviderChange = {};
  for (const need of provider.needs) {
    const text = typed[need]?.trim();
    if (text !== undefined && (text || need !== "key")) changes[need] = text || null;
  }

  function save(body: ProviderChange, done: string) {
    change.mutate(body, {
      onSuccess() {
        setTyped({});
        change.reset();
        toast(done);
      },
    });
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    save(changes, `${provider.label} saved.`);
  }

  return (
    <form className="stack" aria-label={provider.label} onSubmit={submit}>
      <Markdown>{provider.steps}</Markdown>
      {provider.needs.map((need) => (
        <div key={need} className={css.field}>
          <label className="soft" htmlFor={id + need}>
            {NEEDS[need]}
          </label>
          <Input
            id={id + need}
            type={need === "key" ? "password" : "text"}
            placeholder={need === "key" && provider.key ? "Paste a key to replace it" : undefined}
            spellCheck={false}
            autoCapitalize="off"
            value={typed[need] ?? (need === "key" ? null : provider[need]) ?? ""}
            onChange={(event) => setTyped({ ...typed, [need]: event.target.value })}
          />
        </div>
      ))}
      <ErrorNotice error={change.error} />
      <div className="cluster">
        {provider.needs.length > 0 && (
          <Button
            type="submit"
            look="primary"
            disabled={Object.keys(changes).length === 0}
            busy={change.isPending}
          >
            Save
          </Button>
        )}
        {provider.key === "stored" && (
          <Button onClick={() => save({ key: null }, "Key removed.")}>Remove key</Button>
        )}
        {provider.name === "ollama" && (
          <Button busy={models.isFetching} onClick={() => models.refetch()}>
            Look again
          </Button>
        )}
      </div>
    </form>
  );
}
