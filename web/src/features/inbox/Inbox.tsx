import { Redirect } from "wouter";
import { BESIDE_ID } from "@/features/reviews/address";
import { SearchField } from "@/features/search/SearchField";
import { SearchPane } from "@/features/search/SearchPane";
import { ThreadPane } from "@/features/thread/ThreadPane";
import { paths } from "@/lib/paths";
import { ErrorBoundary } from "@/ui/ErrorBoundary";
import css from "./Inbox.module.css";
import { NoThread } from "./NoThread";
import { usePlace } from "./place";
import { QueuePane } from "./QueuePane";

export function Inbox() {
  const place = usePlace();
  if (!place) return <Redirect to={paths.home} replace />;
  const { scope, openId } = place;
  return (
    <main className={css.inbox} data-reading={openId !== undefined}>
      <div className={css.list}>
        <SearchField place={place} />
        {scope ? (
          <QueuePane key={place.path} place={place} scope={scope} />
        ) : (
          <SearchPane place={place} />
        )}
      </div>
      <div className={css.thread}>
        <ErrorBoundary key={openId}>
          {openId ? (
            <ThreadPane back={place.href()} threadId={openId} />
          ) : (
            scope && <NoThread scope={scope} />
          )}
        </ErrorBoundary>
      </div>
      <div id={BESIDE_ID} className={css.beside} />
    </main>
  );
}
