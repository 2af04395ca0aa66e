import { type SyntheticEvent, useState } from "react";
import { useScripted } from "@/api/access";
import { useChooseModel, useModels, useTrial } from "@/api/models";
import type { Models } from "@/api/types";
import { paths } from "@/lib/paths";
import { Button, LinkButton } from "@/ui/Button";
import { DisclosureList } from "@/ui/Disclosure";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { toast } from "@/ui/Toast";
import { ModelPicker } from "./ModelPicker";
import { ProviderRow } from "./ProviderRow";
import { TrialReport } from "./TrialReport";

export function ModelsPage() {
  const query = useModels();
  const models = query.data;
  if (useScripted()) {
    return (
      <Page title="Models" detail="The demo uses none">
        <Notice title="A script stands in for the model">
          No provider can be set up in the demo. To use a real model, open your own inbox: go back
          to the page that you came from, or run `laterbox`.
        </Notice>
      </Page>
    );
  }
  return (
    <Page title="Models" detail="Tasks are sent only to the provider that you choose">
      {models ? (
        <>
          <DefaultModel key={models.default} models={models} />
          <section className="stack">
            <h2>Providers</h2>
            <DisclosureList>
              {models.providers.map((provider) => (
                <ProviderRow key={provider.name} provider={provider} />
              ))}
            </DisclosureList>
            <p className="soft">
              {models.secret_store
                ? `Where your keys are kept: ${models.secret_store}`
                : "A key that you paste here goes to this system’s secret store, or is encrypted where there is none. It is never shown again."}
            </p>
          </section>
        </>
      ) : (
        <NotLoaded what="the models" query={query} />
      )}
    </Page>
  );
}

function DefaultModel({ models }: { models: Models }) {
  const saved = models.default_from === "settings" ? models.default : null;
  const [model, setModel] = useState(saved);
  const choose = useChooseModel();
  const trial = useTrial();
  const tested = model ?? models.default;
  const test = (
    <Button disabled={!tested} busy={trial.isPending} onClick={() => trial.mutate(tested)}>
      Test
    </Button>
  );

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    choose.mutateAsync(model).then(
      () => toast("Default model saved."),
      () => undefined,
    );
  }

  return (
    <section className="stack">
      <h2>Default model</h2>
      {models.default ? (
        <p>
          New tasks use <code>{models.default}</code>.
        </p>
      ) : (
        <Notice
          tone="amber"
          title="No model yet"
          actions={<LinkButton href={paths.welcome}>Guide me</LinkButton>}
        >
          {models.providers.some(({ ready }) => ready)
            ? "Choose or name the model that tasks should use."
            : "Open a provider below and follow its steps. One is enough."}
        </Notice>
      )}
      {models.default_from === "environment" ? (
        <div className="cluster">
          {test}
          <p className="soft">
            <code>LATERBOX_MODEL</code> sets this. To choose here, start Laterbox without that
            variable. Each task can still name a model of its own.
          </p>
        </div>
      ) : (
        <form className="cluster" onSubmit={submit}>
          <ModelPicker
            label="Default model"
            unset="Whichever is found"
            value={model}
            onChange={setModel}
          />
          <Button type="submit" disabled={model === saved} busy={choose.isPending}>
            Set as default
          </Button>
          {test}
        </form>
      )}
      <ErrorNotice error={choose.error} />
      <TrialReport trial={trial} />
    </section>
  );
}
