import { ModelPicker } from "@/features/models/ModelPicker";
import { Choices } from "@/ui/Choices";
import { Input, TextArea } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import type { Draft } from "./draft";
import css from "./skills.module.css";
import { ToolPicker } from "./ToolPicker";

const KINDS = [
  { value: "skill", text: "Skill" },
  { value: "agent", text: "Agent file" },
] as const;

const WITHOUT_A_LIST = { skill: "Playbook: none of its own", agent: "Every tool" };

export function Fields({ draft }: { draft: Draft }) {
  const { form, kind, setFields } = draft;
  const listed = form.tools !== null;
  return (
    <>
      <div className={`${css.prose} stack`}>
        <Labelled label="Name">
          {(id) => (
            <Input
              id={id}
              maxLength={200}
              value={form.name}
              onChange={({ target }) => setFields({ name: target.value })}
            />
          )}
        </Labelled>
        <Labelled label="Description">
          {(id) => (
            <TextArea
              id={id}
              rows={2}
              placeholder="What it does, and when to use it. The agent chooses by this alone."
              value={form.description}
              onChange={({ target }) => setFields({ description: target.value })}
            />
          )}
        </Labelled>
        <Labelled label="Instructions">
          {(id) => (
            <TextArea
              id={id}
              rows={6}
              placeholder="How to do the work, in Markdown."
              value={form.instructions}
              onChange={({ target }) => setFields({ instructions: target.value })}
            />
          )}
        </Labelled>
      </div>
      <section className="stack">
        <div>
          <h2>Tools</h2>
          <p className="soft">“Must ask” holds for whoever calls that tool, not only this skill.</p>
        </div>
        <Choices
          label="Tools"
          choices={[
            { value: "unlisted", text: WITHOUT_A_LIST[kind] },
            { value: "listed", text: "Specialist: only those I choose" },
          ]}
          value={listed ? "listed" : "unlisted"}
          onChange={(choice) => setFields({ tools: choice === "listed" ? draft.savedTools : null })}
        />
        <ToolPicker tools={form.tools} askFirst={form.ask_first} onChange={setFields} />
      </section>
      {(listed || kind === "agent") && (
        <section className="stack">
          <h2>Model</h2>
          <ModelPicker
            label="Model"
            unset="The thread’s model"
            value={form.model}
            onChange={(model) => setFields({ model })}
          />
        </section>
      )}
    </>
  );
}

/** Where a new one is saved. */
export function Whereabouts({ draft }: { draft: Draft }) {
  const shown = draft.id || "ID";
  return (
    <section className="stack">
      <div>
        <h2>Save as</h2>
        <p className="soft">
          <code>{draft.kind === "skill" ? `skills/${shown}/SKILL.md` : `agents/${shown}.md`}</code>{" "}
          in the data folder. Only a skill can have files beside it.
        </p>
      </div>
      <Choices label="Save as" choices={KINDS} value={draft.kind} onChange={draft.setKind} />
      <Labelled label="Id">
        {(id) => (
          <Input
            id={id}
            maxLength={64}
            spellCheck={false}
            autoCapitalize="off"
            value={draft.id}
            onChange={({ target }) => draft.setId(target.value.trim())}
          />
        )}
      </Labelled>
    </section>
  );
}
