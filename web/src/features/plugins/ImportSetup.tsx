import { type SyntheticEvent, useState } from "react";
import { useImportSources, usePreviewImport } from "@/api/plugins";
import { Button } from "@/ui/Button";
import { ErrorNotice } from "@/ui/Notice";
import { Spinner } from "@/ui/Spinner";
import { ImportDialog } from "./ImportDialog";
import { PlaceField } from "./PlaceField";
import css from "./plugins.module.css";

export function ImportSetup() {
  const usual = useImportSources().data?.items ?? [];
  const preview = usePreviewImport();
  const [folder, setFolder] = useState("");
  const busy = preview.isPending;

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!busy) preview.mutate(folder.trim());
  }

  return (
    <section className="stack">
      <div>
        <h2>Import from Pizza Bot or Claude Code</h2>
        <p className="soft">
          Copies skills, agent files, plugins, servers and memories. The original stays as it is,
          and nothing here is overwritten.
        </p>
      </div>
      {usual.length > 0 && (
        <ul className={css.list}>
          {usual.map(({ program, path }) => (
            <li key={path}>
              <div className={css.spread}>
                <div>
                  <strong>{program}</strong>
                  <p className="soft">{path}</p>
                </div>
                <Button
                  aria-label={`Preview ${program}`}
                  busy={busy}
                  onClick={() => preview.mutate(path)}
                >
                  Preview
                </Button>
              </div>
            </li>
          ))}
        </ul>
      )}
      <form className={css.form} onSubmit={submit}>
        <PlaceField
          label="The path of its folder, or of a project"
          example="~/.pizza-bot-oss"
          value={folder}
          onChange={setFolder}
        />
        <Button type="submit" busy={busy}>
          {busy && <Spinner />}
          Preview
        </Button>
      </form>
      <ErrorNotice error={preview.error} />
      {preview.data && <ImportDialog shown={preview.data} onClose={preview.reset} />}
    </section>
  );
}
