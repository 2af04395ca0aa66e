import { type SyntheticEvent, useState } from "react";
import { type Pull, usePullModel } from "@/api/models";
import type { Provider } from "@/api/types";
import { reveal } from "@/lib/reveal";
import { Button } from "@/ui/Button";
import { Choices } from "@/ui/Choices";
import { Input } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { ErrorNotice, Notice } from "@/ui/Notice";
import css from "./OllamaPull.module.css";

const OTHER = "Another…";

/** Only an Ollama that answers has models to suggest for download. */
export function isRunning(provider: Provider): boolean {
  return Boolean(provider.pullable?.length) || (provider.name === "ollama" && provider.ready);
}

export function OllamaPull({ provider }: { provider: Provider }) {
  const { pull, pullable = [] } = provider;
  const [choice, setChoice] = useState(pullable[0] ?? OTHER);
  const [typed, setTyped] = useState("");
  const start = usePullModel();
  const model = choice === OTHER ? typed.trim() : choice;

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    start.mutate(model);
  }

  return (
    <form className="stack" aria-label="Download a model" onSubmit={submit}>
      <p>
        <strong>Download a model.</strong> Most take a few gigabytes, and come from Ollama’s
        library.
      </p>
      <Choices
        label="Model to download"
        choices={[...pullable, OTHER].map((value) => ({ value, text: value }))}
        value={choice}
        onChange={setChoice}
      />
      {choice === OTHER && (
        <Labelled label="Name in Ollama’s library">
          {(id) => (
            <Input
              id={id}
              required
              spellCheck={false}
              autoCapitalize="off"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
        </Labelled>
      )}
      <div className="cluster">
        <Button
          type="submit"
          look={provider.ready ? "plain" : "primary"}
          busy={start.isPending || pull?.state === "pulling"}
        >
          Download
        </Button>
      </div>
      {start.error ? <ErrorNotice error={start.error} /> : pull && <Progress pull={pull} />}
    </form>
  );
}

function amount({ completed, total }: Pull): string {
  const [unit, size, digits] = total < 1e9 ? (["MB", 1e6, 0] as const) : (["GB", 1e9, 1] as const);
  return `${(completed / size).toFixed(digits)} of ${(total / size).toFixed(digits)} ${unit}`;
}

function Progress({ pull }: { pull: Pull }) {
  if (pull.state === "done") return <Notice tone="green">{`${pull.model} is downloaded.`}</Notice>;
  if (pull.state === "failed") {
    return (
      <Notice tone="red" title={`${pull.model} could not be downloaded`}>
        {pull.status}
      </Notice>
    );
  }
  const known = pull.total > 0;
  return (
    <div ref={reveal} className={css.progress}>
      <p>
        <span>Downloading {pull.model}</span>
        <span className="soft">{known ? amount(pull) : pull.status}</span>
      </p>
      <progress
        aria-label={`Downloading ${pull.model}`}
        max={100}
        value={known ? Math.floor((100 * pull.completed) / pull.total) : undefined}
      />
      <p className="soft">It goes on if you leave this page.</p>
    </div>
  );
}
