import type { Outside } from "@/api/deliveries";
import { useProject } from "@/api/projects";
import css from "./Outsider.module.css";

const presence = ({ present }: Outside) => (present ? "connected" : "no longer there");

/** For a row: which agent wrote and where, behind a dot that is filled while it is there. */
export function OutsiderMark({ outside, project }: { outside: Outside; project?: string }) {
  return (
    <>
      <span
        className={css.dot}
        role="img"
        aria-label={presence(outside)}
        title={`${outside.label} is ${presence(outside)}`}
        data-present={outside.present}
      />
      {[outside.label, project].filter(Boolean).join(" · ")}
    </>
  );
}

/** The same in words, for the thread's header. */
export function OutsiderFacts({ outside }: { outside: Outside }) {
  const project = useProject(outside.project_id);
  const who = project ? `${outside.label} in ${project.name}` : outside.label;
  return `${who} · ${presence(outside)}`;
}
