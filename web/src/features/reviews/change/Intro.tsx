import type { ReactNode } from "react";
import type { Changeset, Comment, Review, Section } from "@/api/reviews";
import { plural } from "@/lib/format";
import { spellHidden } from "@/lib/hidden";
import { Badge } from "@/ui/Badge";
import { Disclosure } from "@/ui/Disclosure";
import { Exact } from "@/ui/Exact";
import { Markdown } from "@/ui/Markdown";
import { Notice } from "@/ui/Notice";
import { anchorOf } from "./anchors";
import css from "./Change.module.css";
import { Remark } from "./Talk";

interface Props {
  review: Review;
  change: Changeset;
  comments: Comment[];
  dropped: string[];
  open: boolean;
}

/** What concerns the whole change. */
export function Overview({ review, change, comments, dropped, open }: Props) {
  const { base, files, sections } = change;
  const left = sections.find(({ unmentioned }) => unmentioned)?.files.length ?? 0;
  const placed = `${(files.length - left).toLocaleString("en")} of ${plural(files.length, "file")}`;
  const paths = new Set(files.map(({ path }) => path));
  const strays = comments.filter((comment) => !paths.has(anchorOf(comment)?.path ?? ""));
  const line = (
    <span className={css.origin}>
      {base === null
        ? `The agent supplied this patch, unchecked against git: ${placed} placed`
        : `Checked against the real diff: ${placed} placed`}
      {review.warnings.length > 0 && (
        <Badge tone="amber">{plural(review.warnings.length, "warning")}</Badge>
      )}
    </span>
  );
  return (
    <div className={css.overview}>
      <Disclosure summary={line} startOpen={open}>
        <div className="stack">
          {review.summary && <Markdown>{review.summary}</Markdown>}
          {review.warnings.length > 0 && <Notice tone="amber">{review.warnings.join(" ")}</Notice>}
          {base !== null && <p className="soft">Compared: {spellHidden(base)}</p>}
          {dropped.length > 0 && (
            <p className="soft">
              No longer changed in this version: <Exact>{dropped.join(", ")}</Exact>
            </p>
          )}
          {strays.map((comment) => (
            <Remark key={comment.id} threadId={review.thread_id} comment={comment} apart named />
          ))}
        </div>
      </Disclosure>
    </div>
  );
}

export function SectionIntro(props: { section: Section; number: number; children: ReactNode }) {
  const { title, summary, files, size, hardest, unmentioned } = props.section;
  const [hours, minutes] = [Math.floor(size.minutes / 60), size.minutes % 60];
  const time = hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`;
  return (
    <div className={css.intro}>
      <div className={css.title}>
        <div>
          <h3>
            {props.number}. <Exact>{title}</Exact>
          </h3>
          <p className="soft cluster">
            {plural(files.length, "file")}, {plural(size.lines, "line")}, about {time}
            {hardest && <Badge tone="amber">Look hardest here</Badge>}
            {unmentioned && <Badge tone="amber">Not mentioned by the agent</Badge>}
          </p>
        </div>
        {props.children}
      </div>
      {summary && <Markdown>{summary}</Markdown>}
    </div>
  );
}
