import { X } from "lucide-react";
import { useMemo, useState } from "react";
import { newIdempotencyKey } from "@/api/http";
import { addGrant, type FileRule, type Scope, useReplay } from "@/api/rules";
import { useSkillTools } from "@/api/skills";
import { Button, IconButton } from "@/ui/Button";
import { Choices } from "@/ui/Choices";
import { FormDialog } from "@/ui/FormDialog";
import { Input } from "@/ui/fields";
import { LabelledInput } from "@/ui/Labelled";
import { toast } from "@/ui/Toast";
import { EndFields, LimitFields, readEnds, UntrustedCheck, USUAL_ENDS } from "./fields";
import { asToml, type Limit, NO_LIMIT, type OwnWay, termsOf } from "./limits";
import { usePolicyDraft } from "./Policy";
import { LiveReplay } from "./Replayed";
import css from "./rules.module.css";
import { ScopeField } from "./ScopeField";

const EFFECTS = [
  { value: "allow", text: "Allow" },
  { value: "ask", text: "Ask" },
  { value: "deny", text: "Deny" },
] as const;
const LIMITING: OwnWay[] = ["pattern", "range", "value"];

/** A tool and the limits on its arguments: the fields, and what they say once they are whole. */
function useCalls(own: OwnWay[], others: string) {
  const [tool, setTool] = useState("");
  const [limits, setLimits] = useState([NO_LIMIT]);
  const tools = useSkillTools().data;
  const begun = limits.filter((limit) => limit.name || limit.text || limit.min || limit.max);
  const terms = tool.trim() && begun.every(({ name }) => name) ? termsOf(begun) : null;
  const put = (index: number, limit: Limit) => setLimits(limits.with(index, limit));

  const fields = (
    <>
      <LabelledInput
        label="Tool"
        list="rule-tools"
        placeholder="mcp:office:send, claude-code:Bash"
        spellCheck={false}
        autoCapitalize="off"
        value={tool}
        onChange={({ target }) => setTool(target.value)}
      />
      <datalist id="rule-tools">
        {tools?.map((each) => (
          <option key={each.tool} value={each.tool} label={each.title} />
        ))}
      </datalist>
      {limits.map((limit, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has no state of its own
        <div key={index} className={css.argument}>
          <div className={css.named}>
            <Input
              aria-label={`Argument ${index + 1}`}
              placeholder="Argument’s name"
              spellCheck={false}
              autoCapitalize="off"
              value={limit.name}
              onChange={({ target }) => put(index, { ...limit, name: target.value })}
            />
            <IconButton
              icon={X}
              label={`Remove argument ${index + 1}`}
              onClick={() => setLimits(limits.toSpliced(index, 1))}
            />
          </div>
          <LimitFields
            label={`argument ${index + 1}`}
            limit={limit}
            own={own}
            onChange={(changed) => put(index, changed)}
          />
        </div>
      ))}
      <div className="cluster">
        <Button onClick={() => setLimits([...limits, NO_LIMIT])}>Add an argument</Button>
        <span className="soft">{others}</span>
      </div>
    </>
  );
  return { fields, calls: terms && { tool: tool.trim(), ...terms } };
}

export function AddGrant({ onClose }: { onClose(): void }) {
  const { fields, calls } = useCalls([...LIMITING, "anything"], "A call with any other asks.");
  const [scope, setScope] = useState<Scope>({ kind: "project", id: "" });
  const [ends, setEnds] = useState(USUAL_ENDS);
  const [untrusted, setUntrusted] = useState(false);
  const trial = calls && scope.id ? { ...calls, scope, after_untrusted: untrusted } : null;
  const replay = useReplay(trial);
  const typed = JSON.stringify([trial, ends]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other terms are another request
  const key = useMemo(newIdempotencyKey, [typed]);

  async function submit() {
    if (trial) await addGrant({ ...trial, ...readEnds(ends) }, key);
    toast("Granted.");
  }

  const incomplete = !trial || !replay.current;
  return (
    <FormDialog
      title="Add a grant"
      action="Grant"
      wide
      onSubmit={submit}
      {...{ incomplete, onClose }}
    >
      {fields}
      <ScopeField scope={scope} onChange={setScope} />
      <EndFields ends={ends} onChange={setEnds} />
      <UntrustedCheck checked={untrusted} onChange={setUntrusted} />
      <LiveReplay replay={replay} complete={trial !== null} />
    </FormDialog>
  );
}

export function TryRule({ onClose }: { onClose(): void }) {
  const { fields, calls } = useCalls(LIMITING, "Any other may be anything.");
  const [effect, setEffect] = useState<FileRule["effect"]>("allow");
  const replay = useReplay(calls && { effect, tool: calls.tool, match: calls.match });
  const { edit } = usePolicyDraft();
  return (
    <FormDialog
      title="Try a rule"
      action="Put it in the editor"
      wide
      incomplete={!calls}
      onSubmit={async () => calls && edit(asToml(effect, calls.tool, calls.match))}
      onClose={onClose}
    >
      <Choices label="Effect" choices={EFFECTS} value={effect} onChange={setEffect} />
      {fields}
      <LiveReplay replay={replay} complete={calls !== null} />
    </FormDialog>
  );
}
