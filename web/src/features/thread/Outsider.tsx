import type { Outside } from "@/api/deliveries";
import { useProject } from "@/api/projects";
import css from "./Outsider.module.css";

const presence = ({ present }: Outside) => (present ? "connected" : "no longer there");

/** It is filled while the agent is there, and still shows where the words are cut off. */
function Dot({ outside }: { outside: Outside }) {
  return (
    <span
      className={css.dot}
      role="img"
      aria-label={presence(outside)}
      title={`${outside.label} is ${presence(outside)}`}
      data-present={outside.present}
    />
  );
}

/** For a row: which agent wrote, and where. */
export function OutsiderMark({ outside, project }: { outside: Outside; project?: string }) {
  return (
    <>
      <Dot outside={outside} />
      {[outside.label, project].filter(Boolean).join(" · ")}
    </>
  );
}

/** The same in words, for the thread's header. */
export function OutsiderFacts({ outside }: { outside: Outside }) {
  const project = useProject(outside.project_id);
  return (
    <>
      <span aria-hidden>
        <Dot outside={outside} />
      </span>
      {project ? `${outside.label} in ${project.name}` : outside.label} · {presence(outside)}
    </>
  );
}
