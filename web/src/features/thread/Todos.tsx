import { Circle, CircleCheck, CircleDot } from "lucide-react";
import type { Thread } from "@/api/types";
import { Exact } from "@/ui/Exact";
import { todoProgress } from "./status";
import css from "./Todos.module.css";

const STATES = {
  pending: { icon: Circle, label: "To do" },
  doing: { icon: CircleDot, label: "Under way" },
  done: { icon: CircleCheck, label: "Done" },
};

/** The agent's plan. Once the run has ended, it shows only if something was left undone. */
export function Todos({ thread }: { thread: Thread }) {
  const { todos, status } = thread;
  const finished = status === "done" && todos.every(({ state }) => state === "done");
  if (todos.length === 0 || finished) return null;
  return (
    <section className={css.todos} aria-label="Progress">
      <strong>{todoProgress(thread)} done</strong>
      <ol>
        {Object.entries(todos).map(([place, { text, state }]) => {
          const { icon: Icon, label } = STATES[state];
          return (
            <li key={place} data-state={state}>
              <Icon size={14} role="img" aria-label={label} />
              <span>
                <Exact>{text}</Exact>
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
