import { ArrowLeftToLine, ArrowRightToLine, Check, Columns2, Rows2 } from "lucide-react";
import { useMemo, useState } from "react";
import { type Changeset, type Progress, useProgress } from "@/api/reviews";
import { useMediaQuery } from "@/lib/browser";
import { useCommands } from "@/lib/commands";
import { useDraft } from "@/lib/drafts";
import { Button, IconButton } from "@/ui/Button";
import { NotLoaded } from "@/ui/Placeholder";
import type { SurfaceProps } from "../surface";
import { useComposer } from "../useComposer";
import { anchorOf } from "./anchors";
import css from "./Change.module.css";
import { Diff } from "./Diff";
import { Overview, SectionIntro } from "./Intro";
import { Strip } from "./Strip";
import { useMarks } from "./useMarks";

const UNIFIED = { split: false };

export default function ChangeSurface(props: SurfaceProps) {
  const progress = useProgress(props.review);
  const { change } = props.content;
  if (!progress.data || !change) return <NotLoaded what="the review" query={progress} />;
  return <Guide {...props} change={change} saved={progress.data} />;
}

function Guide(props: SurfaceProps & { change: Changeset; saved: Progress }) {
  const { review, comments, change, saved } = props;
  const { sections } = change;
  const marks = useMarks(review, saved);
  const composer = useComposer(review);
  const view = useDraft("diff-view", UNIFIED);
  const phone = useMediaQuery("(width < 760px)");
  const split = view.draft.split && !phone;

  const done = sections.map(({ files }) => files.every(marks.isReviewed));
  const writtenOn = composer.anchor && anchorOf({ anchor: composer.anchor })?.path;
  const writtenIn = sections.findIndex(({ files }) => writtenOn && files.includes(writtenOn));
  const [{ at, moved }, setPlace] = useState({
    at: writtenIn >= 0 ? writtenIn : Math.max(0, done.indexOf(false)),
    moved: false,
  });
  const go = (to: number) => void (sections[to] && setPlace({ at: to, moved: true }));
  const section = sections[at];
  const files = useMemo(() => {
    const byPath = new Map(change.files.map((file) => [file.path, file]));
    return section?.files.flatMap((path) => byPath.get(path) ?? []) ?? [];
  }, [change, section]);

  const others = sections.map((_, step) => (at + step) % sections.length).slice(1);
  const next = others.find((index) => !done[index]);
  function finish() {
    if (section && !done[at]) marks.mark(section.files, true);
    if (next !== undefined) go(next);
  }
  const toggleView = {
    label: split ? "Unified view" : "Split view",
    icon: split ? Rows2 : Columns2,
    keys: "s",
    run: () => view.change({ split: !split }),
  };
  useCommands("This review", [
    { label: "Mark the section reviewed, and go on", icon: Check, keys: "v", run: finish },
    { label: "Next section", icon: ArrowRightToLine, keys: "}", run: () => go(at + 1) },
    { label: "Previous section", icon: ArrowLeftToLine, keys: "{", run: () => go(at - 1) },
    ...(phone ? [] : [toggleView]),
  ]);
  if (!section) return null;

  const finishing = (
    <Button keys="V" onClick={finish}>
      {done[at] ? "Next unread section" : "Mark reviewed"}
    </Button>
  );
  return (
    <>
      <div className={css.bar}>
        <Strip {...{ sections, done, at, go }} progress={marks.progress} />
        {!phone && (
          <IconButton icon={toggleView.icon} label={toggleView.label} onClick={toggleView.run} />
        )}
      </div>
      <Diff
        key={at}
        {...{ files, split, marks, comments, composer }}
        threadId={review.thread_id}
        showWriting={() => go(writtenIn)}
        before={
          <>
            <Overview {...{ review, change, comments }} dropped={saved.dropped} open={!moved} />
            <SectionIntro section={section} number={at + 1}>
              {done[at] ? (
                <Button onClick={() => marks.mark(section.files, false)}>Mark not reviewed</Button>
              ) : (
                finishing
              )}
            </SectionIntro>
          </>
        }
        after={
          <div className={css.outro}>
            <span className="soft" role="status">
              {done.every(Boolean)
                ? "Every section is reviewed."
                : `${done.filter(Boolean).length} of ${sections.length} reviewed`}
            </span>
            {!done.every(Boolean) && finishing}
          </div>
        }
      />
    </>
  );
}
