import { Input, Select, TextArea } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import type { Draft } from "./draft";
import css from "./editing.module.css";
import { Pairs } from "./Pairs";

export const KINDS = [
  { value: "command", text: "A command" },
  { value: "address", text: "An address" },
] as const;

interface Props {
  draft: Draft;
  onChange(part: Partial<Draft>): void;
}

export function EntryFields({ draft, onChange }: Props) {
  const Fields = draft.kind === "command" ? CommandFields : AddressFields;
  return (
    <>
      <Fields draft={draft} onChange={onChange} />
      <label className="cluster">
        <input
          type="checkbox"
          checked={draft.enabled}
          onChange={(event) => onChange({ enabled: event.target.checked })}
        />
        Turned on
      </label>
    </>
  );
}

function CommandFields({ draft, onChange }: Props) {
  return (
    <>
      <Labelled label="Command">
        {(id) => (
          <TextArea
            mono
            id={id}
            placeholder="npx -y @modelcontextprotocol/server-filesystem /path/to/a/folder"
            autoCapitalize="off"
            rows={2}
            value={draft.command}
            onChange={(event) => onChange({ command: event.target.value })}
          />
        )}
      </Labelled>
      <Pairs
        legend="Environment"
        noun="variable"
        pairs={draft.env}
        onChange={(env) => onChange({ env })}
      />
      <p className="soft">
        What looks like a key, and what you mark as secret, goes to the secret store. The file gets
        only its name.
      </p>
      <div className={css.sideBySide}>
        <Labelled label="Folder to start in">
          {(id) => (
            <Input
              id={id}
              placeholder="The data folder"
              spellCheck={false}
              autoCapitalize="off"
              value={draft.cwd}
              onChange={(event) => onChange({ cwd: event.target.value })}
            />
          )}
        </Labelled>
        <Timeout draft={draft} onChange={onChange} />
      </div>
    </>
  );
}

function AddressFields({ draft, onChange }: Props) {
  return (
    <>
      <Labelled label="Address">
        {(id) => (
          <Input
            id={id}
            inputMode="url"
            placeholder="https://example.com/mcp"
            spellCheck={false}
            autoCapitalize="off"
            value={draft.url}
            onChange={(event) => onChange({ url: event.target.value })}
          />
        )}
      </Labelled>
      <Pairs
        legend="Headers"
        noun="header"
        pairs={draft.headers}
        onChange={(headers) => onChange({ headers })}
      />
      <p className="soft">
        Values go to the secret store, and the file gets only their names. A server that you sign in
        to needs no header.
      </p>
      <div className={css.sideBySide}>
        <Labelled label="Type">
          {(id) => (
            <Select
              id={id}
              value={draft.type}
              onChange={(event) => onChange({ type: event.target.value as Draft["type"] })}
            >
              <option value="http">HTTP (most servers)</option>
              <option value="sse">SSE (older ones)</option>
            </Select>
          )}
        </Labelled>
        <Timeout draft={draft} onChange={onChange} />
      </div>
    </>
  );
}

function Timeout({ draft, onChange }: Props) {
  return (
    <Labelled label="Seconds that a call may take">
      {(id) => (
        <Input
          id={id}
          type="number"
          min={0.001}
          max={86_400}
          step="any"
          placeholder="300"
          value={draft.timeout}
          onChange={(event) => onChange({ timeout: event.target.value })}
        />
      )}
    </Labelled>
  );
}
