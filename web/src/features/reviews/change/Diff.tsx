import { X } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useMemo, useState } from "react";
import type { Comment, FileDiff } from "@/api/reviews";
import { Button, IconButton } from "@/ui/Button";
import type { Composer } from "../useComposer";
import { anchorAt, covered, placeOf } from "./anchors";
import { type Cursor, itemAt, selected } from "./cursor";
import css from "./Diff.module.css";
import { FileHeader } from "./FileHeader";
import { headerKey, type Item, layOut } from "./layout";
import { type Line, parse } from "./lines";
import { FoldRow, LineRow, NoteRow } from "./Rows";
import { Remark, Writing } from "./Talk";
import { useFolds } from "./useFolds";
import { useKeys } from "./useKeys";
import type { Marks } from "./useMarks";
import { usePointer } from "./usePointer";
import { useRows } from "./useRows";
import { useWriting } from "./useWriting";

interface Props {
  threadId: string;
  files: FileDiff[];
  split: boolean;
  marks: Marks;
  comments: Comment[];
  composer: Composer;
  showWriting(): void;
  before: ReactNode;
  after: ReactNode;
}

/** One section's files. */
export function Diff(props: Props) {
  const { threadId, files, split, marks, comments, composer } = props;
  const { progress } = marks;
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [above, setAbove] = useState<HTMLElement | null>(null);
  const [cursor, select] = useState<Cursor | null>(null);
  const [tapping, setTapping] = useState(false);
  const { isOpen, unfolded, ...folds } = useFolds(progress);
  const { anchor: writing, ...write } = useWriting(composer, props.showWriting);

  const layout = useMemo(
    () => layOut({ files, split, isOpen, progress, unfolded, comments, writing }),
    [files, split, isOpen, progress, unfolded, comments, writing],
  );
  const rows = useRows(layout, split, scroller, above);
  const lines = useMemo(() => selected(layout, cursor), [layout, cursor]);
  const chosen = useMemo(() => new Set(lines), [lines]);
  const current = itemAt(layout, cursor?.to);
  const digits = useMemo(() => digitsOf(files), [files]);

  // Space and the arrows scroll what has the focus.
  useEffect(() => {
    const idle = document.activeElement?.matches("body, [data-review]");
    if (idle && !writing) scroller?.focus({ preventScroll: true });
  }, [scroller, writing]);

  function comment({ file, kind }: Item) {
    setTapping(false);
    write.comment(file, kind === "file" ? [] : lines, cursor?.side);
  }
  function suggest() {
    setTapping(false);
    if (current) write.suggest(current.file, lines);
  }
  /** Folding a file from far inside it would leave the reader somewhere else. */
  function backTo({ path }: FileDiff) {
    const key = headerKey(path);
    if (cursor) select({ ...cursor, from: key, to: key });
    rows.reveal(key);
  }
  function mark({ file }: Item) {
    marks.mark([file.path], !marks.isReviewed(file.path));
    backTo(file);
  }
  function fold(item: Item) {
    if (item.kind === "fold") return folds.unfold(item.lines);
    folds.toggle(item.file);
    backTo(item.file);
  }
  useKeys({ layout, rows, split, cursor, select, comment, suggest, mark, fold });
  const pointer = usePointer({
    ...{ layout, cursor, tapping, select },
    onTap: () => setTapping(true),
    onChosen(range, widened) {
      const file = itemAt(layout, range.to)?.file;
      if (file) write.comment(file, selected(layout, range), range.side, widened);
    },
  });

  function draw(item: Item): ReactNode {
    const { file } = item;
    if (item.kind === "row") return <LineRow {...{ item, layout, chosen }} />;
    if (item.kind === "fold") return <FoldRow item={item} onUnfold={() => fold(item)} />;
    if (item.kind === "note") return <NoteRow text={item.text} code={item.code} />;
    if (item.kind === "file") {
      return (
        <FileHeader
          item={item}
          state={progress.get(file.path)?.state}
          onFold={() => fold(item)}
          onMark={() => mark(item)}
          onComment={() => comment(item)}
        />
      );
    }
    if (item.kind === "end") return null;
    const range = item.writing && writing ? covered(parse(file).lines, writing) : [];
    const replaceable = range.some((line) => line.new !== null);
    return (
      <div className={css.talk}>
        {item.comments.map((each) => (
          <Remark key={each.id} threadId={threadId} comment={each} apart={item.apart} />
        ))}
        {item.writing && (
          <Writing
            composer={composer}
            suggest={replaceable ? () => write.suggest(file, range) : undefined}
          />
        )}
      </div>
    );
  }

  const place = current && placeOf(anchorAt(current.file.path, lines, cursor?.side));
  return (
    <div className={css.frame}>
      <section
        ref={setScroller}
        className={css.scroller}
        aria-label="Diff"
        tabIndex={-1}
        {...pointer}
      >
        <div ref={setAbove}>{props.before}</div>
        <div
          className={css.list}
          style={{ height: rows.height, "--digits": digits } as CSSProperties}
        >
          {rows.drawn.map(({ index, top }) => {
            const item = layout.items[index];
            if (!item) return null;
            const stuck = index === rows.stuck;
            return (
              <div
                key={item.key}
                ref={rows.measure}
                className={css.item}
                style={stuck ? undefined : { top }}
                data-index={index}
                data-item={item.kind}
                data-stuck={stuck || undefined}
                data-cursor={item === current || undefined}
              >
                {draw(item)}
              </div>
            );
          })}
        </div>
        {props.after}
      </section>
      <p className="unseen" aria-live="polite">
        {current && spoken(current, lines, place)}
      </p>
      {composer.allowed && tapping && current && lines.length > 0 && (
        <div className={css.chosen} role="toolbar" aria-label="Selected lines">
          <span className="soft">
            {place}
            {lines.length === 1 && ". Tap another for a range."}
          </span>
          <Button look="primary" onClick={() => comment(current)}>
            Comment
          </Button>
          <IconButton icon={X} label="Let go of the lines" onClick={() => select(null)} />
        </div>
      )}
    </div>
  );
}

function digitsOf(files: FileDiff[]): number {
  const ends = files.map(({ hunks }) => {
    const last = hunks.at(-1);
    return last ? Math.max(last.old_start, last.new_start) + last.rows.length : 0;
  });
  return String(Math.max(10, ...ends)).length;
}

function spoken({ kind, file }: Item, [line, more]: Line[], place: string | undefined) {
  if (kind === "file") return file.path;
  return line && !more ? `${place}, ${line.kind}: ${line.text.slice(0, 200)}` : place;
}
