import { type ChangeEvent, type SyntheticEvent, useRef, useState } from "react";
import { Button } from "@/ui/Button";
import { ErrorNotice } from "@/ui/Notice";
import { Spinner } from "@/ui/Spinner";
import { PlaceField } from "./PlaceField";
import css from "./plugins.module.css";
import type { Installing } from "./useInstalling";

export function SourceForm({ installing: { start, busy, error } }: { installing: Installing }) {
  const [source, setSource] = useState("");
  const chooser = useRef<HTMLInputElement>(null);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!busy) start({ source: source.trim() });
  }

  function upload({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (file) start({ file });
    // So that choosing the same file again is a change.
    target.value = "";
  }

  return (
    <form className="stack" onSubmit={submit}>
      <div className={css.form}>
        <PlaceField
          label="A git URL, owner/repo, or the path of a folder or ZIP"
          example="anthropics/skills"
          value={source}
          onChange={setSource}
        />
        <div className="cluster">
          <Button type="submit" look="primary" busy={busy}>
            {busy && <Spinner />}
            Look inside
          </Button>
          <Button busy={busy} onClick={() => chooser.current?.click()}>
            Upload a ZIP
          </Button>
        </div>
        <input
          ref={chooser}
          type="file"
          hidden
          accept=".zip,.plugin,.skill,.md,.json"
          onChange={upload}
        />
      </div>
      <p className="soft">
        Plugins and marketplaces made for Claude Code or Pizza Bot work, and so does a lone skill.
        You see what it holds first. Nothing runs until you agree.
      </p>
      <ErrorNotice error={error} />
    </form>
  );
}
