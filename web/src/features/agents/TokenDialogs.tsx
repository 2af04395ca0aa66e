import { useId, useState } from "react";
import { type IssuedToken, issueToken } from "@/api/agents";
import { ProjectField, useChosenProject } from "@/features/projects/ProjectField";
import { Copyable } from "@/ui/Copyable";
import { FormDialog } from "@/ui/FormDialog";
import { LabelledInput } from "@/ui/Labelled";
import { ShownOnce } from "@/ui/ShownOnce";
import { httpSnippet } from "./snippets";

const NAME = /^[a-z0-9][a-z0-9._-]{0,39}$/;

export function NewToken(props: { onIssued(issued: IssuedToken): void; onClose(): void }) {
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState("");
  const projectId = useChosenProject(chosen);
  const hintId = useId();
  const name = typed.trim().toLowerCase().replaceAll(/\s+/g, "-");
  const valid = NAME.test(name);
  return (
    <FormDialog
      title="Make a token"
      action="Make the token"
      incomplete={!valid || !projectId}
      onSubmit={() => issueToken(name, projectId ?? "").then(props.onIssued)}
      onClose={props.onClose}
    >
      <LabelledInput
        label="The agent’s name"
        placeholder="my-agent"
        autoCapitalize="off"
        spellCheck={false}
        aria-describedby={hintId}
        aria-invalid={name !== "" && !valid}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <p id={hintId} className="soft">
        {valid
          ? `Its threads and your rules will call it “${name}”.`
          : "Up to 40 of a to z, digits, dots, dashes and underscores. Begin with a letter or digit."}
      </p>
      <ProjectField value={projectId} onChange={setChosen} />
    </FormDialog>
  );
}

export function Issued({ issued, onClose }: { issued: IssuedToken; onClose(): void }) {
  const url = `${location.origin}/mcp`;
  return (
    <ShownOnce title="Copy the token now" onClose={onClose}>
      <p>It is shown only this once. Anyone who has it can write to you as {issued.label}.</p>
      <Copyable name="Token">{issued.token}</Copyable>
      <Copyable name="Address">{url}</Copyable>
      <Copyable name="Configuration for HTTP">{httpSnippet(url, issued.token)}</Copyable>
    </ShownOnce>
  );
}
