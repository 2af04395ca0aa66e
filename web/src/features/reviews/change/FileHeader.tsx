import { ChevronRight, MessageSquarePlus } from "lucide-react";
import type { FileProgress } from "@/api/reviews";
import { spellHidden } from "@/lib/hidden";
import { Only } from "@/people";
import { Badge } from "@/ui/Badge";
import { IconButton } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import css from "./Diff.module.css";
import { factsOf } from "./facts";
import type { Header } from "./layout";

interface Props {
  item: Header;
  state: FileProgress["state"] | undefined;
  onFold(): void;
  onMark(): void;
  onComment(): void;
}

export function FileHeader({ item: { file, open }, state, onFold, onMark, onComment }: Props) {
  const { path, old_path, added, removed } = file;
  const name = spellHidden(path);
  return (
    <div className={css.header} data-file={path}>
      <button type="button" className={css.name} aria-expanded={open} onClick={onFold}>
        <ChevronRight size={14} />
        <span className={css.about}>
          <code>
            {old_path && (
              <span className={css.before}>
                <Exact>{old_path}</Exact> →{" "}
              </span>
            )}
            <Exact>{path}</Exact>
          </code>
          {factsOf(file).map((fact) => (
            <Badge key={fact}>{fact}</Badge>
          ))}
          {state === "revised" && <Badge tone="amber">Changed since you reviewed it</Badge>}
          {added + removed > 0 && (
            <span className="soft">
              +{added.toLocaleString("en")} −{removed.toLocaleString("en")}
            </span>
          )}
        </span>
      </button>
      <Only who="work">
        <IconButton icon={MessageSquarePlus} label={`Comment on ${name}`} onClick={onComment} />
      </Only>
      <label className={css.mark}>
        <input
          type="checkbox"
          aria-label={`Reviewed: ${name}`}
          checked={state === "reviewed"}
          onChange={onMark}
        />
        <span>Reviewed</span>
      </label>
    </div>
  );
}
