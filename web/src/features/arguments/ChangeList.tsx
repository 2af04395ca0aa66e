import { humanize } from "@/lib/format";
import { asText } from "@/lib/json";
import { Exact } from "@/ui/Exact";
import css from "./ChangeList.module.css";
import type { Change } from "./changes";
import { type Path, pathKey } from "./edit";
import { TextDiff } from "./TextDiff";

export function describePath(path: Path): string {
  return path.map((step) => (typeof step === "number" ? step + 1 : humanize(step))).join(" › ");
}

function sides({ before, after }: Change): { before: string; after: string } {
  // Between 5 and "5", or nothing and "", only the quotes show the difference.
  const write = asText(before) === asText(after) ? JSON.stringify : asText;
  return { before: write(before) ?? "", after: write(after) ?? "" };
}

/** `within` is the number of steps of each path that the surroundings already name. */
export function ChangeList({ changes, within = 0 }: { changes: Change[]; within?: number }) {
  return (
    <ul className={css.changes}>
      {changes.map((change) => (
        <li key={`${pathKey(change.path)}${change.after === undefined}`}>
          <span className={css.where}>
            <Exact>{describePath(change.path.slice(within))}</Exact>
          </span>
          <TextDiff {...sides(change)} />
        </li>
      ))}
    </ul>
  );
}
