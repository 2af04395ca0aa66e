import { useLocation } from "wouter";
import { useModels } from "@/api/models";
import { useProjects } from "@/api/projects";
import { useStartThread } from "@/api/threads";
import { usePlace } from "@/features/inbox/place";
import { ModelPicker } from "@/features/models/ModelPicker";
import { ProjectOptions } from "@/features/projects/ProjectOptions";
import { useAudience } from "@/features/projects/sharing";
import { UnattendedCheck } from "@/features/rules/Unattended";
import { draftNames } from "@/lib/drafts";
import { SUBMIT_KEYS } from "@/lib/keys";
import { paths } from "@/lib/paths";
import { createStore, useStore } from "@/lib/store";
import { useCan } from "@/people";
import { Button } from "@/ui/Button";
import { Check } from "@/ui/Check";
import { Dialog } from "@/ui/Dialog";
import { Select, TextArea } from "@/ui/fields";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { AttachButton, Attachments } from "./Attachments";
import { pasteFiles } from "./incomingFiles";
import css from "./NewTask.module.css";
import { submitsWith } from "./submitsWith";
import { readSchema, TaskOptions } from "./TaskOptions";
import { useMessageDraft } from "./useMessageDraft";

const isOpen = createStore(false);
export const openNewTask = () => isOpen.set(true);
const close = () => isOpen.set(false);

export function NewTask() {
  return (
    useStore(isOpen) && (
      <Dialog title="New task" wide onClose={close}>
        <TaskForm />
      </Dialog>
    )
  );
}

function TaskForm() {
  const [, navigate] = useLocation();
  const message = useMessageDraft(draftNames.task);
  const { draft, attachments, change, discard } = message;
  const schema = readSchema(draft.schema);
  const ready = message.ready && schema !== undefined;
  const start = useStartThread();
  const defaultModel = useModels().data?.default;
  const noModel = defaultModel === null && !draft.model;

  const projects = useProjects().data ?? [];
  const openProjectId = usePlace()?.scope?.projectId;
  // The project that a draft names may have been deleted since.
  const project =
    projects.find(({ id }) => id === draft.projectId) ??
    projects.find(({ id }) => id === openProjectId) ??
    projects.find(({ is_default }) => is_default);
  const audienceOf = useAudience();
  const audience = project && audienceOf(project);
  const setsUp = useCan("administer");

  function submit() {
    if (!ready || noModel || start.isPending) return;
    start.mutate(
      {
        prompt: draft.text,
        model: draft.model || null,
        project_id: project?.id,
        agent: draft.agent.trim() || null,
        output_schema: schema,
        plan_first: draft.planFirst,
        unattended_minutes: draft.unattendedMinutes,
        attachments,
        key: draft.key,
      },
      {
        onSuccess(thread) {
          discard();
          close();
          navigate(paths.thread("all", thread.id));
        },
      },
    );
  }

  function setUpModel() {
    close();
    navigate(paths.models);
  }

  return (
    <form className="stack" {...submitsWith(submit)}>
      <TextArea
        aria-label="Task"
        placeholder="What should be done? Say what a good result looks like."
        rows={6}
        value={draft.text}
        readOnly={start.isPending}
        onChange={(event) => change({ text: event.target.value })}
        onPaste={(event) => start.isPending || pasteFiles(event, message.attach)}
      />
      <Attachments message={message} sending={start.isPending} />
      <Check
        label="Plan first"
        checked={draft.planFirst}
        onChange={(planFirst) => change({ planFirst })}
      >
        The agent does nothing consequential until you have approved its plan.
      </Check>
      <UnattendedCheck
        minutes={draft.unattendedMinutes}
        onChange={(unattendedMinutes) => change({ unattendedMinutes })}
      />
      <TaskOptions message={message} />
      {noModel && (
        <Notice
          tone="amber"
          actions={setsUp && <Button onClick={setUpModel}>Set up a model</Button>}
        >
          {`There is no model to run this yet. ${setsUp ? "" : "Ask an admin to set one up. "}Your draft is kept.`}
        </Notice>
      )}
      {audience && (
        <Notice title={audience}>They will see this thread and all that it reads.</Notice>
      )}
      <ErrorNotice error={start.error} />
      <div className={css.foot}>
        <AttachButton message={message} sending={start.isPending} />
        <ModelPicker
          label="Model"
          unset={defaultModel ? `Default (${defaultModel})` : "Default"}
          value={draft.model}
          onChange={(model) => change({ model })}
        />
        {projects.length > 1 && (
          <Select
            aria-label="Project"
            value={project?.id}
            onChange={({ target }) => change({ projectId: target.value })}
          >
            <ProjectOptions />
          </Select>
        )}
        <Button
          type="submit"
          look="primary"
          keys={SUBMIT_KEYS}
          disabled={!ready || noModel}
          busy={start.isPending}
        >
          Start
        </Button>
      </div>
    </form>
  );
}
