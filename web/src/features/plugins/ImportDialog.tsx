import { type ImportItem, type ImportPlan, useImport } from "@/api/plugins";
import { humanize, plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { Badge, type Label } from "@/ui/Badge";
import { Button, LinkButton } from "@/ui/Button";
import { Dialog, DialogActions } from "@/ui/Dialog";
import { Exact } from "@/ui/Exact";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Spinner } from "@/ui/Spinner";
import { Points } from "./Contents";
import css from "./plugins.module.css";

const STATES: Record<ImportItem["state"], Label> = {
  new: { text: "New", tone: "plain" },
  imported: { text: "Imported", tone: "green" },
  present: { text: "Here already", tone: "plain" },
  clash: { text: "Yours stays", tone: "amber" },
  left_out: { text: "Left out", tone: "amber" },
};

export function ImportDialog({ shown, onClose }: { shown: ImportPlan; onClose(): void }) {
  const importing = useImport(shown);
  const { program, path, items, problems } = importing.data ?? shown;
  const count = items.filter(({ state }) => state === "new").length;
  const toTrust = items.some(({ state, kind }) => state === "imported" && kind === "server");
  const rows = items.map((item, place) => ({ ...item, key: `${place} ${item.name}` }));
  return (
    <Dialog
      title={`${importing.data ? "Imported" : "Import"} from ${program}`}
      wide
      onClose={onClose}
    >
      <div className="stack">
        <p className="soft">{path}</p>
        {rows.length > 0 && (
          <ul className={css.list}>
            {rows.map(({ key, kind, name, state, notes }) => (
              <li key={key}>
                <div className={css.spread}>
                  <span>
                    <strong>
                      <Exact>{name}</Exact>
                    </strong>{" "}
                    <span className="soft">{humanize(kind)}</span>
                  </span>
                  <Badge tone={STATES[state].tone}>{STATES[state].text}</Badge>
                </div>
                {notes.length > 0 && (
                  <div className="soft">
                    <Points lines={notes} />
                  </div>
                )}
              </li>
            ))}
          </ul>
        )}
        {problems.length > 0 && (
          <Notice tone="amber" title="Not imported">
            <Points lines={problems} />
          </Notice>
        )}
        <ErrorNotice error={importing.error} />
        <DialogActions>
          {toTrust && <LinkButton href={paths.servers}>See the servers</LinkButton>}
          <Button onClick={onClose}>{count > 0 ? "Cancel" : "Done"}</Button>
          {count > 0 && (
            <Button look="primary" busy={importing.isPending} onClick={() => importing.mutate()}>
              {importing.isPending && <Spinner />}
              Import {plural(count, "thing")}
            </Button>
          )}
        </DialogActions>
      </div>
    </Dialog>
  );
}
