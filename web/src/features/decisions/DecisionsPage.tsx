import { Archive, Signpost } from "lucide-react";
import { useState } from "react";
import { useDecisions } from "@/api/decisions";
import { useProjects } from "@/api/projects";
import { useProjectName } from "@/features/projects/sharing";
import { Only } from "@/people";
import { Button } from "@/ui/Button";
import { Choices } from "@/ui/Choices";
import { Page } from "@/ui/Pane";
import { NotLoaded, Placeholder } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { AddDecision } from "./DecisionDialogs";
import { DecisionRow } from "./DecisionRow";
import css from "./decisions.module.css";

const VIEWS = [
  { value: "in force", text: "In force" },
  { value: "retired", text: "Retired" },
] as const;

export default function DecisionsPage() {
  const [view, setView] = useState<(typeof VIEWS)[number]["value"]>("in force");
  const [adding, setAdding] = useState(false);
  return (
    <Page title="Decisions" detail="What each project’s agents follow">
      <div className={css.bar}>
        <Choices label="Show" choices={VIEWS} value={view} onChange={setView} />
        <Only who="work">
          <Button look="primary" onClick={() => setAdding(true)}>
            Add a decision
          </Button>
        </Only>
      </div>
      <ByProject retired={view === "retired"} />
      {adding && (
        <AddDecision onAdded={() => setView("in force")} onClose={() => setAdding(false)} />
      )}
    </Page>
  );
}

function ByProject({ retired }: { retired: boolean }) {
  const decisions = useDecisions(retired);
  const projects = useProjects();
  const nameOf = useProjectName();
  if (!decisions.data) return <NotLoaded what="the decisions" query={decisions} />;
  if (!projects.data) return <NotLoaded what="the projects" query={projects} />;
  if (decisions.data.length === 0) {
    return retired ? (
      <Placeholder icon={Archive} title="No decision is retired">
        Agents are no longer given one that you retire. It is kept here, and can be restored.
      </Placeholder>
    ) : (
      <Placeholder icon={Signpost} title="No decision is in force">
        When you answer an agent’s question, tick <strong>Record as a decision</strong>. The
        project’s agents are given it from then on. Or add one here.
      </Placeholder>
    );
  }
  return projects.data.map((project) => {
    const [id, name] = [project.id, nameOf(project)];
    const own = decisions.data.filter((each) => each.project_id === id);
    return (
      own.length > 0 && (
        <section key={id} className="stack" aria-label={name}>
          <h2 className="one-line">{name}</h2>
          <ul className={rows.list}>
            {own.map((decision) => (
              <DecisionRow key={decision.id} decision={decision} />
            ))}
          </ul>
        </section>
      )
    );
  });
}
