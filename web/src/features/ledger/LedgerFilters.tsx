import { useLedgerChoices } from "@/api/ledger";
import { useProjects } from "@/api/projects";
import { useProjectName } from "@/features/projects/sharing";
import { useBound } from "@/features/search/Filters";
import { Only } from "@/people";
import { Select } from "@/ui/fields";
import { Labelled, LabelledInput } from "@/ui/Labelled";
import css from "./ledger.module.css";
import { labelOf } from "./words";

const NOBODY: Record<string, string> = { policy: "Rules and defaults", laterbox: "Laterbox" };

interface ChooserProps extends ReturnType<ReturnType<typeof useBound>> {
  label: string;
  options: (readonly [value: string, text: string])[];
}

function Chooser({ label, options, ...field }: ChooserProps) {
  // An address may name what no line has.
  const unlisted = field.value && !options.some(([value]) => value === field.value);
  return (
    <Labelled label={label}>
      {(id) => (
        <Select id={id} {...field}>
          <option value="">Any</option>
          {unlisted && <option>{field.value}</option>}
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      )}
    </Labelled>
  );
}

export function LedgerFilters({ params }: { params: URLSearchParams }) {
  const bound = useBound(params);
  const { actors = [], decisions = [] } = useLedgerChoices().data ?? {};
  const projects = useProjects().data ?? [];
  const nameOf = useProjectName();
  return (
    <search className={css.filters} aria-label="Filters">
      <Chooser
        label="Who"
        options={actors.map((each) => [each, NOBODY[each] ?? each])}
        {...bound("who")}
      />
      <Chooser
        label="Decision"
        options={decisions.map((each) => [each, labelOf(each).text])}
        {...bound("decision")}
      />
      <LabelledInput label="From" type="date" {...bound("from")} />
      <LabelledInput label="To" type="date" {...bound("to")} />
      <LabelledInput label="Tool" maxLength={400} {...bound("tool")} />
      <LabelledInput label="Rule" maxLength={400} {...bound("rule")} />
      <Only who="read">
        <Chooser
          label="Project"
          options={projects.map((each) => [each.id, nameOf(each)])}
          {...bound("project")}
        />
      </Only>
      <LabelledInput label="Thread id" maxLength={16} {...bound("thread")} />
    </search>
  );
}
