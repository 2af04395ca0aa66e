import { ListFilter, Search, SearchX } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { useLocation } from "wouter";
import { type Hit, useHits } from "@/api/search";
import type { Place } from "@/features/inbox/place";
import pane from "@/features/inbox/QueuePane.module.css";
import { plural } from "@/lib/format";
import { useShortcut } from "@/lib/keys";
import { Button } from "@/ui/Button";
import { NotLoaded, Placeholder } from "@/ui/Placeholder";
import { FILTERS, Filters, filtersOf } from "./Filters";
import { HitRow } from "./HitRow";
import css from "./SearchPane.module.css";
import { asTyped } from "./words";

export function SearchPane({ place }: { place: Place }) {
  const [, navigate] = useLocation();
  const { params } = place;
  const q = asTyped(params.get("q") ?? "");
  const query = useHits({ q, ...filtersOf(params) });
  const hits = q ? query.data : undefined;
  const filters = FILTERS.filter((name) => params.has(name)).length;
  const [filtering, setFiltering] = useState(filters > 0);

  const hrefOf = ({ thread, seq }: Hit) => place.href(thread.id, seq);
  const isOpen = ({ thread, seq }: Hit) =>
    thread.id === place.openId && String(seq) === String(params.get("seq"));

  function step(by: number) {
    if (!hits || query.isPlaceholderData) return;
    const index = hits.findIndex(isOpen);
    const next = hits[index === -1 ? 0 : index + by];
    if (next) navigate(hrefOf(next), { replace: index !== -1 });
    if (index + by >= hits.length - 1 && query.hasNextPage) void query.fetchNextPage();
  }
  useShortcut("j", () => step(1));
  useShortcut("k", () => step(-1));

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey) return;
    const by = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  }

  const found = query.hasNextPage
    ? `Over ${hits?.length} results`
    : plural(hits?.length ?? 0, "result");
  return (
    <section
      className={pane.pane}
      aria-label="Search results"
      tabIndex={-1}
      data-hits
      onKeyDown={onKeyDown}
    >
      <header className={pane.header} data-empty>
        <h2 aria-live="polite">{hits ? found : "Search"}</h2>
        <Button look="quiet" aria-expanded={filtering} onClick={() => setFiltering(!filtering)}>
          <ListFilter size={15} />
          {filters > 0 ? `Filters (${filters})` : "Filters"}
        </Button>
      </header>
      {filtering && <Filters params={params} />}
      <div className={pane.scroller} aria-busy={query.isPlaceholderData}>
        {!q && (
          <Placeholder icon={Search} title="Search titles and messages">
            Type a few words. Put "quotes" around an exact phrase.
          </Placeholder>
        )}
        {q && !hits && <NotLoaded what="the results" query={query} />}
        {hits?.length === 0 && (
          <Placeholder icon={SearchX} title="Nothing found">
            {filters > 0
              ? "Try fewer words, or fewer filters."
              : "Try fewer words. To look in the trash, choose it under Filters."}
          </Placeholder>
        )}
        {hits && hits.length > 0 && (
          <ul className={css.hits}>
            {hits.map((hit) => (
              <HitRow
                key={`${hit.thread.id}/${hit.seq}`}
                hit={hit}
                href={hrefOf(hit)}
                open={isOpen(hit)}
              />
            ))}
          </ul>
        )}
        {hits && query.hasNextPage && (
          <p className={css.more}>
            <Button busy={query.isFetching} onClick={() => query.fetchNextPage()}>
              Show more
            </Button>
          </p>
        )}
      </div>
    </section>
  );
}
