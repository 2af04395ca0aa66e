import { useQuery } from "@tanstack/react-query";
import { useDeferredValue } from "react";
import { useAutomations } from "@/api/automations";
import { useProjects } from "@/api/projects";
import type { Scope } from "@/api/rules";
import { useSkills } from "@/api/skills";
import { fetchQueue } from "@/api/threads";
import { humanize } from "@/lib/format";
import { Select } from "@/ui/fields";
import { Labelled, LabelledInput } from "@/ui/Labelled";
import css from "./rules.module.css";

const KINDS = ["project", "automation", "skill", "thread"] as const;

interface Props {
  /** Its id is empty until one is chosen. */
  scope: Scope;
  onChange(scope: Scope): void;
}

export function ScopeField({ scope, onChange }: Props) {
  const { kind } = scope;
  const threads = useQuery({ queryKey: ["latest"], queryFn: () => fetchQueue("all"), gcTime: 0 });
  const places = {
    project: useProjects().data,
    automation: useAutomations().data,
    thread: threads.data?.items.map(({ id, title }) => ({ id, name: title })),
  };
  return (
    <div className={css.pair}>
      <Labelled label="Only in one">
        {(id) => (
          <Select
            id={id}
            value={kind}
            onChange={({ target }) => onChange({ kind: target.value as Scope["kind"], id: "" })}
          >
            {KINDS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
        )}
      </Labelled>
      {kind === "skill" ? (
        <SkillField scope={scope} onChange={onChange} />
      ) : (
        <Labelled label={humanize(kind)}>
          {(id) => (
            <Select
              id={id}
              value={scope.id}
              onChange={({ target }) => onChange({ kind, id: target.value })}
            >
              <option value="">{places[kind]?.length === 0 ? "There is none" : "Choose…"}</option>
              {places[kind]?.map((place) => (
                <option key={place.id} value={place.id}>
                  {place.name}
                </option>
              ))}
            </Select>
          )}
        </Labelled>
      )}
    </div>
  );
}

function SkillField({ scope, onChange }: Props) {
  const found = useSkills(useDeferredValue(scope.id), "specialists").data?.pages[0]?.items;
  return (
    <>
      <LabelledInput
        label="Skill"
        list="grant-skills"
        value={scope.id}
        onChange={({ target }) => onChange({ kind: "skill", id: target.value })}
      />
      <datalist id="grant-skills">
        {found?.map(({ id }) => (
          <option key={id} value={id} />
        ))}
      </datalist>
    </>
  );
}
