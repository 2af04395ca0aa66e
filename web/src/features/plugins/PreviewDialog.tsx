import { type ReactNode, useState } from "react";
import { type PluginPreview, useInstall } from "@/api/plugins";
import { plural } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Dialog, DialogActions } from "@/ui/Dialog";
import { Exact } from "@/ui/Exact";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Spinner } from "@/ui/Spinner";
import { Contents, Files, grantLines, origin, Points, Problems, Section } from "./Contents";
import css from "./plugins.module.css";

interface Props {
  preview: PluginPreview;
  onCancel(): void;
  onInstalled(notes: string[]): void;
}

/** Not a form: the Enter that fetched the plugin must not also install it. */
export function PreviewDialog({ preview, onCancel, onInstalled }: Props) {
  const [trust, setTrust] = useState(true);
  const [grant, setGrant] = useState(false);
  const install = useInstall(preview);
  const { replaces, scripts } = preview;
  const runnable = preview.servers.filter((server) => !server.problem);
  const kept = grantLines(replaces?.kept_grants ?? []);
  const grantable = grantLines(preview.grantable).filter((line) => !kept.includes(line));
  const action = replaces ? "Update" : "Install";
  const cancel = () => install.isPending || onCancel();

  return (
    <Dialog title={`${action} ${preview.name}?`} wide onClose={cancel}>
      <div className="stack">
        <div>
          <p>{preview.description}</p>
          <p className="soft">
            <Exact>{origin(preview)}</Exact>
          </p>
        </div>
        {replaces && <Changes replaces={replaces} />}
        <Problems lines={preview.problems} />
        <Contents plugin={preview} />
        {scripts.length > 0 && (
          <Section title={plural(scripts.length, "script")}>
            <p className="soft">A script runs only through a server above, or in the shell.</p>
            <Files label="Scripts" lines={scripts} />
          </Section>
        )}
        <Section title="What will ask">
          <p>
            Each tool of a server, unless the server says that it only reads or a rule allows it.
          </p>
          {kept.length > 0 && <Points lines={kept.map((line) => `As before, ${line} unasked`)} />}
        </Section>
        {runnable.length > 0 && (
          <Tick
            checked={trust}
            onChange={setTrust}
            label={`Trust and start ${plural(runnable.length, "server")}`}
          >
            A command runs on the computer where Laterbox is, with your permissions.
          </Tick>
        )}
        {grantable.length > 0 && (
          <Tick
            checked={grant}
            onChange={setGrant}
            label="Let its specialists call these tools unasked"
          >
            <Exact>{grantable.join(". ")}</Exact>. A tool that turns out to be destructive still
            asks.
          </Tick>
        )}
        <ErrorNotice error={install.error} />
        <DialogActions>
          <Button busy={install.isPending} onClick={cancel}>
            Cancel
          </Button>
          <Button
            look="primary"
            busy={install.isPending}
            onClick={() =>
              install.mutate({ trust, grant }, { onSuccess: ({ notes }) => onInstalled(notes) })
            }
          >
            {install.isPending && <Spinner />}
            {action}
          </Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}

function Changes({ replaces }: { replaces: NonNullable<PluginPreview["replaces"]> }) {
  const { version, files, removed_servers: removed } = replaces;
  return (
    <Section title={version ? `Changes since version ${version}` : "Changes"}>
      {!replaces.same_source && (
        <Notice tone="amber">
          {`This replaces the plugin of that name from ${replaces.source ?? "an upload"}. Its grants go.`}
        </Notice>
      )}
      {removed.length > 0 && <Points lines={removed.map((name) => `The server ${name} is gone`)} />}
      {files.length > 0 ? (
        <Files label="Changed files" lines={files.map((f) => f.change.padEnd(9) + f.path)} />
      ) : (
        <p className="soft">No file has changed.</p>
      )}
    </Section>
  );
}

interface TickProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

function Tick({ label, checked, onChange, children }: TickProps) {
  return (
    <label className={css.tick}>
      <input type="checkbox" checked={checked} onChange={(e) => onChange(e.target.checked)} />
      <span>
        <strong>{label}</strong> <span className="soft">{children}</span>
      </span>
    </label>
  );
}
