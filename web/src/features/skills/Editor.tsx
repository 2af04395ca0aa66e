import { useMutation } from "@tanstack/react-query";
import type { SyntheticEvent } from "react";
import { useLocation } from "wouter";
import { changeSkill, createSkill, type Skill, usePreview, useSkill } from "@/api/skills";
import { TextDiff } from "@/features/arguments/TextDiff";
import { usePaused } from "@/features/search/words";
import { isSubmit, SUBMIT_KEYS } from "@/lib/keys";
import { Button } from "@/ui/Button";
import { Choices } from "@/ui/Choices";
import { TextArea } from "@/ui/fields";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { toast } from "@/ui/Toast";
import { skillPaths } from "./address";
import { type Draft, useSkillDraft } from "./draft";
import { Fields, Whereabouts } from "./Fields";
import { ReachAtAGlance } from "./Reach";
import { Findings, origin } from "./Standing";
import css from "./skills.module.css";

const MODES = [
  { value: "form", text: "Form" },
  { value: "text", text: "Text" },
] as const;

export function NewSkill() {
  return (
    <Page title="New skill" detail="A playbook or a specialist" back={skillPaths.list}>
      <Editor skill={null} />
    </Page>
  );
}

export function EditSkill({ id }: { id: string }) {
  const query = useSkill(id);
  const skill = query.data;
  return (
    <Page
      title={`Edit ${skill?.name ?? id}`}
      detail={skill ? origin(skill) : "Skill"}
      back={skillPaths.view(id)}
    >
      {skill ? <Editor skill={skill} /> : <NotLoaded what="this skill" query={query} />}
    </Page>
  );
}

function Editor({ skill }: { skill: Skill | null }) {
  const [, navigate] = useLocation();
  const draft = useSkillDraft(skill);
  const typed = JSON.stringify(draft.request);
  const paused = usePaused(typed);
  const preview = usePreview(JSON.parse(paused));
  const switching = useMutation({ mutationFn: draft.switchTo });
  const save = useMutation({
    mutationFn: (_typed: string) =>
      skill
        ? changeSkill(skill.id, { ...draft.edit, version: draft.version })
        : createSkill({ ...draft.edit, id: draft.id, kind: draft.kind }),
    onSuccess(saved) {
      draft.discard();
      toast(`Saved ${saved.name}.`);
      navigate(skillPaths.view(saved.id), { replace: true });
    },
  });
  // A new skill is not scolded for being empty.
  const shown = skill || draft.touched ? preview.data : undefined;
  const unusable = shown?.usable === false && paused === typed && !preview.isPlaceholderData;
  const blocked = !draft.touched || draft.stale || draft.id === "" || unusable;

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!blocked && !save.isPending) save.mutate(typed);
  }

  function leave() {
    draft.discard();
    navigate(skill ? skillPaths.view(skill.id) : skillPaths.list);
  }

  return (
    <form
      className={css.editor}
      onSubmit={submit}
      onKeyDown={(event) => isSubmit(event) && submit(event)}
    >
      {skill && skill.source !== "user" && (
        <Notice>Saving makes a copy of your own, which counts in place of this one.</Notice>
      )}
      <Choices label="Edit as" choices={MODES} value={draft.mode} onChange={switching.mutate} />
      <ErrorNotice error={switching.error} />
      {draft.mode === "form" ? (
        <Fields draft={draft} />
      ) : (
        <TextArea
          aria-label="The file’s text"
          mono
          rows={14}
          value={draft.text}
          onChange={({ target }) => draft.setText(target.value)}
        />
      )}
      {!skill && <Whereabouts draft={draft} />}
      <div className="stack">
        {shown?.usable && shown.specialist && (
          <>
            <h2>It would reach</h2>
            <ReachAtAGlance skill={shown} />
          </>
        )}
        {shown && <Findings skill={shown} />}
        {draft.stale ? (
          <ChangedMeanwhile
            draft={draft}
            onDisk={skill?.text ?? ""}
            mine={shown?.text ?? null}
            onChoose={save.reset}
          />
        ) : (
          <ErrorNotice error={preview.error ?? (save.variables === typed ? save.error : null)} />
        )}
        <div className="cluster">
          <Button
            type="submit"
            look="primary"
            keys={SUBMIT_KEYS}
            disabled={blocked}
            busy={save.isPending}
          >
            Save
          </Button>
          <Button look="quiet" onClick={leave}>
            {draft.touched ? "Discard changes" : "Cancel"}
          </Button>
          {draft.touched && draft.id === "" && <span className="soft">It needs an id.</span>}
        </div>
      </div>
    </form>
  );
}

interface Clash {
  draft: Draft;
  onDisk: string;
  mine: string | null;
  onChoose(): void;
}

function ChangedMeanwhile({ draft, onDisk, mine, onChoose }: Clash) {
  const choosing = (choice: () => void) => () => {
    choice();
    onChoose();
  };
  return (
    <>
      <Notice
        tone="amber"
        title="The file has changed since you began"
        actions={
          <>
            <Button onClick={choosing(draft.keepOverNewFile)}>Keep my changes</Button>
            <Button onClick={choosing(draft.discard)}>Drop them</Button>
          </>
        }
      >
        {draft.replacesAll
          ? "Your text would replace all of it, as shown below."
          : "Only the fields that you changed would be written, as shown below."}
      </Notice>
      {mine !== null && <TextDiff before={onDisk} after={mine} />}
    </>
  );
}
