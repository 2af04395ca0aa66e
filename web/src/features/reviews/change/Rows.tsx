import { UnfoldVertical } from "lucide-react";
import { plural } from "@/lib/format";
import { Exact } from "@/ui/Exact";
import { Cell } from "./Cell";
import css from "./Diff.module.css";
import type { Fold, Layout, Row } from "./layout";
import type { Line, Side } from "./lines";

export function LineRow(props: { item: Row; layout: Layout; chosen: Set<Line> }) {
  const { item, layout, chosen } = props;
  function cell(side: Side) {
    const line = item[side];
    if (!line) return <div className={css.blank} />;
    return (
      <Cell
        file={item.file}
        line={line}
        side={item.split ? side : null}
        seen={layout.seen.has(line)}
        commented={layout.commented.has(line)}
        selected={chosen.has(line)}
      />
    );
  }
  if (!item.split) return cell("new");
  return (
    <div className={css.pair}>
      {cell("old")}
      {cell("new")}
    </div>
  );
}

export function FoldRow({ item, onUnfold }: { item: Fold; onUnfold(): void }) {
  return (
    <button type="button" className={css.note} onClick={onUnfold}>
      <UnfoldVertical size={14} />
      Show {plural(item.lines.length, "unchanged line")}
    </button>
  );
}

export function NoteRow({ text, code }: { text: string; code: string | undefined }) {
  return (
    <p className={css.note}>
      {text}
      {code && (
        <code className="one-line">
          <Exact>{code}</Exact>
        </code>
      )}
    </p>
  );
}
