import { useDeferredValue, useId } from "react";
import { useSkills } from "@/api/skills";
import { isObject, type JsonObject, parseExact } from "@/lib/json";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { Input, TextArea } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { Notice } from "@/ui/Notice";
import type { MessageDraft } from "./useMessageDraft";

const EXAMPLE = '{"type": "object", "properties": {"total": {"type": "number"}}}';

/** The schema as typed: null if there is none, and undefined if it is not a JSON object. */
export function readSchema(text: string): JsonObject | null | undefined {
  if (!text.trim()) return null;
  try {
    const schema = parseExact(text);
    return isObject(schema) ? schema : undefined;
  } catch {
    return undefined;
  }
}

export function TaskOptions({ message: { draft, change } }: { message: MessageDraft }) {
  const chosen = [draft.agent.trim(), draft.schema.trim() && "structured output"].filter(Boolean);
  const summary = (
    <>
      <span>Agent and output</span>
      <span className="soft one-line">{chosen.join(", ")}</span>
    </>
  );
  return (
    <DisclosureList>
      <Disclosure summary={summary} startOpen={chosen.length > 0}>
        <div className="stack">
          <AgentField value={draft.agent} onChange={(agent) => change({ agent })} />
          <SchemaField value={draft.schema} onChange={(schema) => change({ schema })} />
        </div>
      </Disclosure>
    </DisclosureList>
  );
}

interface FieldProps {
  value: string;
  onChange(value: string): void;
}

export function SchemaField({ value, onChange }: FieldProps) {
  return (
    <>
      <Labelled label="JSON Schema that the result must meet">
        {(id) => (
          <TextArea
            id={id}
            rows={3}
            spellCheck={false}
            placeholder={EXAMPLE}
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
        )}
      </Labelled>
      {readSchema(value) === undefined && (
        <Notice tone="amber">The schema is not a JSON object yet.</Notice>
      )}
    </>
  );
}

export function AgentField({ value, onChange }: FieldProps) {
  const listId = useId();
  const found = useSkills(useDeferredValue(value), null).data?.pages[0]?.items ?? [];
  const skills = found.filter(({ usable }) => usable);
  return (
    <>
      <Labelled label="Skill or agent to do the work">
        {(id) => (
          <Input
            id={id}
            list={listId}
            placeholder="The general agent, which chooses skills by itself"
            spellCheck={false}
            autoCapitalize="off"
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
        )}
      </Labelled>
      <datalist id={listId}>
        {skills.map(({ id, description }) => (
          <option key={id} value={id} label={description.slice(0, 100)} />
        ))}
      </datalist>
    </>
  );
}
