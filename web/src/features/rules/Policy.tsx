import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type FileRule, type Rules, savePolicy, usePolicyReplay, useRules } from "@/api/rules";
import { draftNames, useDraft } from "@/lib/drafts";
import { Only } from "@/people";
import { Badge, type Label } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { CodeBlock } from "@/ui/Exact";
import { TextArea } from "@/ui/fields";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { toast } from "@/ui/Toast";
import { asToml } from "./limits";
import { Replayed } from "./Replayed";
import css from "./rules.module.css";
import { ToolName, Words } from "./Terms";

const EFFECTS: Record<FileRule["effect"], Label> = {
  allow: { text: "Allow", tone: "green" },
  ask: { text: "Ask", tone: "amber" },
  deny: { text: "Deny", tone: "plain" },
};
const EXAMPLE = asToml("deny", "mcp:office:send", { to: "*@example.com" });

/** `digest` is that of the file on which the edit was begun. Without one, nothing is edited. */
const BLANK = { text: "", digest: "" };

export function usePolicyDraft() {
  const { draft, change, discard } = useDraft(draftNames.policy, BLANK);
  const file = useRules().data;
  /** Open the editor if it is not open, with these rules at the end. */
  function edit(added = "") {
    const from = draft.digest ? draft : file;
    if (!from) return;
    const text = added ? `${from.text.trimEnd()}\n\n${added}`.trimStart() : from.text;
    change({ text, digest: from.digest });
  }
  return { draft, change, discard, edit };
}

export function Policy() {
  const query = useRules();
  const { draft } = usePolicyDraft();
  if (!query.data) return <NotLoaded what="the rules" query={query} />;
  const { items, problem } = query.data;
  return (
    <>
      {problem && (
        <Notice tone="red" title="Every call asks until policy.toml can be read">
          {problem}
        </Notice>
      )}
      {items.length > 0 && (
        <ul className={rows.list} aria-label="Saved rules">
          {items.map((rule) => (
            <RuleRow key={rule.number} rule={rule} />
          ))}
        </ul>
      )}
      {items.length === 0 && !problem && !draft.digest && (
        <p className={css.empty}>
          No rules yet. Reading runs unasked, and whatever can change things outside Laterbox asks.
        </p>
      )}
      {draft.digest && (
        <Only who="administer">
          <Editor file={query.data} />
        </Only>
      )}
    </>
  );
}

function RuleRow({ rule, children }: { rule: FileRule; children?: ReactNode }) {
  const { text, tone } = EFFECTS[rule.effect];
  return (
    <li className={rows.row}>
      <div className={rows.apart}>
        <span className="cluster">
          <Badge tone={tone}>{text}</Badge>
          <ToolName>{rule.tool}</ToolName>
        </span>
        <span className="soft">Rule {rule.number}</span>
      </div>
      <Words words={[...rule.words, ...(rule.skill ? [`only for the skill ${rule.skill}`] : [])]} />
      {rule.problem && (
        <Notice tone="amber" title="Nobody can approve what this matches">
          {rule.problem}
        </Notice>
      )}
      {children}
    </li>
  );
}

function Editor({ file }: { file: Rules }) {
  const { draft, change, discard } = usePolicyDraft();
  const replay = usePolicyReplay(draft);
  const added = replay.data?.items ?? [];
  const save = useMutation({
    mutationFn: () => savePolicy(draft),
    onSuccess() {
      discard();
      toast("Saved. It holds from the next call.");
    },
  });
  const overtaken = draft.digest !== file.digest && !save.isPending;
  return (
    <div className="stack">
      <TextArea
        mono
        autoFocus
        aria-label="policy.toml"
        placeholder={EXAMPLE}
        rows={8}
        value={draft.text}
        onChange={({ target }) => change({ text: target.value })}
      />
      {overtaken && (
        <>
          <Notice
            tone="amber"
            actions={<Button onClick={() => change({ digest: file.digest })}>Keep mine</Button>}
          >
            policy.toml has changed since you began. Saving your text would undo that change.
          </Notice>
          <DisclosureList>
            <Disclosure summary={<span>The file as it is now</span>}>
              <CodeBlock>{file.text}</CodeBlock>
            </Disclosure>
          </DisclosureList>
        </>
      )}
      <div className={css.replay} aria-busy={!replay.current}>
        {replay.error && <Notice tone="amber">{replay.error.message}</Notice>}
        {replay.data && added.length === 0 && (
          <p className="soft">Each rule that you add or change is tried on your past calls here.</p>
        )}
        {added.length > 0 && (
          <ul className={rows.list} aria-label="Rules that this adds">
            {added.map((each) => (
              <RuleRow key={each.rule.number} rule={each.rule}>
                <Replayed replay={each.replay} />
              </RuleRow>
            ))}
          </ul>
        )}
      </div>
      <ErrorNotice error={save.error} />
      <div className="cluster">
        <Button
          look="primary"
          disabled={overtaken || !replay.current || draft.text === file.text}
          busy={save.isPending}
          onClick={() => save.mutate()}
        >
          Save
        </Button>
        <Button onClick={discard}>Discard</Button>
      </div>
    </div>
  );
}
