import { previewSkill, type Skill, type SkillDraft, type SkillForm } from "@/api/skills";
import { draftNames, useDraft } from "@/lib/drafts";

export type Mode = "form" | "text";

interface Kept {
  /** Null: it follows the name. */
  id: string | null;
  kind: Skill["kind"];
  /** Of the file that the changes were begun on. */
  version: string | null;
  mode: Mode | null;
  /** The whole file and its fields, once it has been changed as text. */
  text: string | null;
  form: SkillForm | null;
  /** Only these are sent, so that the rest of the file stays as it was written. */
  changes: Partial<SkillForm>;
}

const UNTOUCHED: Kept = {
  id: null,
  kind: "skill",
  version: null,
  mode: null,
  text: null,
  form: null,
  changes: {},
};

const BLANK: SkillForm = {
  name: "",
  description: "",
  instructions: "",
  model: null,
  tools: null,
  ask_first: [],
};

const STARTER = "---\ndescription: \n---\n\n";

function idFrom(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return (words ?? []).join("-").slice(0, 64);
}

/** The unsaved changes to a skill, or to a new one. They survive a reload. */
export function useSkillDraft(skill: Skill | null) {
  const name = `${draftNames.all}skill/${skill ? `edit/${skill.id}` : "new"}`;
  const { draft, change, discard } = useDraft(name, UNTOUCHED);
  const { text, changes } = draft;
  const id = skill?.id ?? null;
  const kind = skill?.kind ?? draft.kind;
  const touched = text !== null || Object.keys(changes).length > 0;
  const version = (touched ? draft.version : skill?.version) ?? null;
  const form = { ...(draft.form ?? skill?.form ?? BLANK), ...changes };
  const request: SkillDraft = { id, kind, text, ...changes };
  // Only the text can mend a file that the form cannot read.
  const mode = draft.mode ?? (skill?.usable === false ? "text" : "form");

  async function switchTo(next: Mode) {
    if (!touched) return change({ mode: next });
    const preview = await previewSkill(request);
    change({ mode: next, text: preview.text, form: preview.form, changes: {} });
  }

  return {
    id: id ?? draft.id ?? idFrom(form.name),
    kind,
    mode,
    form,
    text: text ?? (skill ? (skill.text ?? "") : STARTER),
    /** What the list goes back to when it is turned off and on again. */
    savedTools: (draft.form ?? skill?.form)?.tools ?? [],
    edit: { text, ...changes },
    request,
    version,
    touched,
    /** Saving would replace the whole file, and not only the fields that were changed. */
    replacesAll: text !== null,
    stale: skill !== null && version !== skill.version,
    setId: (next: string) => change({ id: next }),
    setKind: (next: Skill["kind"]) => change({ kind: next }),
    setText: (next: string) => change({ text: next, changes: {}, mode, version }),
    setFields: (part: Partial<SkillForm>) =>
      change({ changes: { ...changes, ...part }, mode, version }),
    keepOverNewFile: () => change({ version: skill?.version ?? null }),
    switchTo,
    discard,
  };
}

export type Draft = ReturnType<typeof useSkillDraft>;
