import { ArrowUp, CheckCheck, SquareCheck } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { BULK_THREADS } from "@/api/filing";
import { type Scope, useListing } from "@/api/listings";
import { useProject } from "@/api/projects";
import { BatchList } from "@/features/batches/BatchList";
import { useFolding } from "@/features/batches/folding";
import { clearSelection, selection } from "@/features/filing/selection";
import { ProjectMenu } from "@/features/projects/ProjectMenu";
import { useMediaQuery } from "@/lib/browser";
import { useCommands } from "@/lib/commands";
import { useShortcut } from "@/lib/keys";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import { toast } from "@/ui/Toast";
import { EmptyQueue } from "./EmptyQueue";
import { Nudges } from "./Nudges";
import type { Place } from "./place";
import css from "./QueuePane.module.css";
import { QUEUES } from "./queues";
import { SelectionBar } from "./SelectionBar";
import { ThreadList } from "./ThreadList";
import { Tick } from "./Tick";
import { TrashNote } from "./TrashNote";
import { useMovingOn } from "./useMovingOn";
import { useRows } from "./useRows";
import { useSelection } from "./useSelection";

export function QueuePane({ place, scope }: { place: Place; scope: Scope }) {
  const { openId } = place;
  const [, navigate] = useLocation();
  const listing = useListing(scope);
  const project = useProject(scope.projectId);
  const name = scope.projectId ? (project?.name ?? "Project") : QUEUES[scope.queue].name;
  const scroller = useRef<HTMLDivElement>(null);

  const [pointedAt, setPointedAt] = useState(false);
  const [scrolled, setScrolled] = useState(false);
  // A finger gives no warning of where it will land.
  const touched = useMediaQuery("(pointer: coarse)") && !openId;
  // Rows cached from an earlier visit are not worth holding: the current ones are on their way.
  const [arriving, setArriving] = useState(true);
  const held = !arriving && (pointedAt || scrolled || touched);
  const { rows: listed, waiting, release } = useRows(listing.threads, held, openId);
  const folding = useFolding(scope.queue === "action", held);
  const rows = folding.batches.some(({ folded }) => folded)
    ? listed.filter(({ item }) => item.id === openId || !folding.hides(item))
    : listed;
  useEffect(() => {
    if (!listing.isFetching) setArriving(false);
  }, [listing.isFetching]);
  useMovingOn(place, rows);
  const selected = useSelection(rows);
  const count = selected.threads.length;

  function step(by: number) {
    const index = rows.findIndex(({ item }) => item.id === openId);
    const next = rows[index === -1 ? 0 : index + by];
    if (!next) return;
    // The focus would stay behind, and `x` would follow it.
    scroller.current?.querySelector<HTMLElement>(":focus")?.blur();
    navigate(place.href(next.item.id), { replace: openId !== undefined });
  }
  useShortcut("j", () => step(1));
  useShortcut("k", () => step(-1));

  function selectOne() {
    const focused = document.activeElement?.closest<HTMLElement>("[data-thread]")?.dataset.thread;
    const id = focused ?? openId ?? rows[0]?.item.id;
    if (id) selected.toggle(id, false);
  }

  async function selectAll() {
    const shown = rows.map(({ item }) => item);
    const threads = listing.hasMore ? await listing.reach(BULK_THREADS) : shown;
    selection.set(new Set(threads.map(({ id }) => id)));
    if (listing.hasMore && threads.length >= BULK_THREADS) {
      toast(`The first ${threads.length.toLocaleString("en")} threads are selected.`);
    }
  }
  useCommands("This list", [
    { label: "Select or unselect the thread", icon: SquareCheck, keys: "x", run: selectOne },
    { label: "Select all", icon: CheckCheck, keys: "*", run: selectAll },
  ]);

  function showNew() {
    release();
    folding.release();
    scroller.current?.scrollTo({ top: 0 });
  }

  function loadMore() {
    if (listing.hasMore && !listing.isFetching && !listing.error) void listing.reach();
  }

  // The list asks for more as its end comes in sight, but batches may stand in for all of it.
  useEffect(() => {
    if (rows.length === 0) loadMore();
  });

  return (
    <section
      className={css.pane}
      aria-label={name}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <header className={css.header} data-empty={rows.length === 0}>
        {rows.length > 0 && (
          <Tick
            label="Select all"
            checked={count > 0 && (count === rows.length || "mixed")}
            onToggle={count === rows.length ? clearSelection : selectAll}
          />
        )}
        <h2 className="one-line" aria-live="polite">
          {count > 0 ? `${count.toLocaleString("en")} selected` : name}
        </h2>
        <span role="status">
          {waiting > 0 && count === 0 && (
            <Button onClick={showNew}>
              <ArrowUp size={14} />
              {waiting} new
            </Button>
          )}
        </span>
        {count > 0 ? (
          <SelectionBar threads={selected.threads} />
        ) : (
          project && <ProjectMenu project={project} />
        )}
      </header>
      <BatchList {...folding} />
      <div
        ref={scroller}
        className={css.scroller}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop > 0)}
      >
        {!listing.threads && <NotLoaded what="the threads" query={listing} />}
        {listing.threads && listed.length === 0 && <EmptyQueue scope={scope} />}
        {rows.length > 0 && (
          <ThreadList
            place={place}
            scope={scope}
            rows={rows}
            selected={selected.ids}
            onToggle={selected.toggle}
            onNearEnd={loadMore}
          />
        )}
      </div>
      {listing.threads && listing.error && (
        <Notice actions={<Button onClick={() => listing.refetch()}>Try again</Button>}>
          This list could not be brought up to date.
        </Notice>
      )}
      {scope.queue === "trash" && rows.length > 0 && (
        <p className={`${css.note} soft`}>
          <TrashNote />
        </p>
      )}
      <Nudges inAction={scope.queue === "action"} />
    </section>
  );
}
