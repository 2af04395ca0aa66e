import { Maximize2, Minimize2, SearchX, X } from "lucide-react";
import { type ComponentType, useEffect, useRef, useState } from "react";
import { type Review, useComments, useReviewContent, useReviews } from "@/api/reviews";
import { Reply } from "@/features/compose/Reply";
import { useMediaQuery } from "@/lib/browser";
import { useCommands } from "@/lib/commands";
import { useLoaded } from "@/lib/loaded";
import { useReading } from "@/lib/reading";
import { useCan } from "@/people";
import { Badge } from "@/ui/Badge";
import { Button, IconButton } from "@/ui/Button";
import { ErrorBoundary } from "@/ui/ErrorBoundary";
import { Exact } from "@/ui/Exact";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Loading, NotLoaded, Placeholder } from "@/ui/Placeholder";
import { useOpenReview } from "./address";
import type { BesideProps } from "./Beside";
import css from "./Panel.module.css";
import type { SurfaceProps } from "./surface";
import { Verdicts } from "./Verdicts";
import { VersionMenu } from "./VersionMenu";
import { seriesOf, standingOf } from "./versions";

const pins = () => import("./pins/PinsSurface");
const SURFACES = {
  document: () => import("./document/DocumentSurface"),
  change: () => import("./change/ChangeSurface"),
  prototype: pins,
  image: pins,
};

export default function Panel({ id, thread, asks, outbox }: BesideProps & { id: string }) {
  const [, open] = useOpenReview();
  const all = useReviews(thread.id);
  const review = all.data?.find((each) => each.id === id);
  const series = review ? seriesOf(all.data ?? [], review) : [];
  const latest = series.at(-1);
  const ask = asks.find(({ review_id }) => review_id === id);
  const standing = review && standingOf(review);

  const narrow = useMediaQuery("(width < 1080px)");
  const [chosen, setFull] = useState<boolean | null>(null);
  const full = narrow || (chosen ?? review?.kind === "prototype");
  const close = { label: "Close review", icon: X, keys: "u", run: () => open(null) };
  const resize = {
    label: full ? "Show the thread" : "Full screen",
    icon: full ? Minimize2 : Maximize2,
    keys: "F",
    run: () => setFull(!full),
  };
  useCommands("This review", narrow ? [close] : [close, resize]);

  const panel = useRef<HTMLElement>(null);
  useReading(ask, panel);
  useEffect(() => {
    const opener = document.activeElement;
    if (!panel.current?.contains(opener)) panel.current?.focus({ preventScroll: true });
    return () => void (opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);

  return (
    <section
      ref={panel}
      className={css.panel}
      aria-label="Review"
      tabIndex={-1}
      data-review={full ? "full" : "beside"}
    >
      <header className={css.header}>
        <div className={css.heading}>
          <h2 className="one-line">{review ? <Exact>{review.title}</Exact> : "Review"}</h2>
          <p className="soft one-line">
            {series.length > 1 && `Version ${review?.version} of ${series.length} · `}
            {review?.brief}
          </p>
        </div>
        {standing && !ask && <Badge tone={standing.tone}>{standing.text}</Badge>}
        {review && <VersionMenu review={review} series={series} />}
        {!narrow && <IconButton icon={resize.icon} label={resize.label} onClick={resize.run} />}
        <IconButton icon={X} label={close.label} onClick={close.run} />
      </header>
      {latest && latest.id !== id && (
        <div className={css.notice}>
          <Notice
            tone="amber"
            actions={<Button onClick={() => open(latest.id)}>Show the latest</Button>}
          >
            {`This is an earlier version. The latest is version ${latest.version}.`}
          </Notice>
        </div>
      )}
      <div className={css.body}>
        <ErrorBoundary key={id}>
          {review ? (
            <Surface review={review} previous={series[review.version - 2]} />
          ) : all.data && !all.isFetching ? (
            <Placeholder icon={SearchX} title="This review is not here">
              It belongs to another thread, or the address is wrong.
            </Placeholder>
          ) : (
            <NotLoaded what="the review" query={all} />
          )}
        </ErrorBoundary>
      </div>
      {useCan("work") && (full || ask) && (
        <footer className={css.footer}>
          {full && <Reply thread={thread} outbox={outbox} />}
          {!full && <ErrorNotice error={outbox.error} />}
          {ask && (
            <div className={css.verdicts}>
              <Verdicts ask={ask} outbox={outbox} main />
            </div>
          )}
        </footer>
      )}
    </section>
  );
}

function Surface({ review, previous }: { review: Review; previous: Review | undefined }) {
  const content = useReviewContent(review.id);
  const comments = useComments(review);
  const Drawn = useLoaded<ComponentType<SurfaceProps>>(SURFACES[review.kind]);
  if (!content.data || !comments.data) {
    return <NotLoaded what="the review" query={content.data ? comments : content} />;
  }
  if (!Drawn) return <Loading>Loading the review…</Loading>;
  return <Drawn {...{ review, previous }} content={content.data} comments={comments.data} />;
}
