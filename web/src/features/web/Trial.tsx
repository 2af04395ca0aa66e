import { useState } from "react";
import { useTrySearch } from "@/api/web";
import { Exact } from "@/ui/Exact";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { OneField } from "./OneField";
import css from "./web.module.css";

export function Trial() {
  const search = useTrySearch();
  const [query, setQuery] = useState("");
  const found = search.data?.items;

  return (
    <>
      <OneField
        label="Try a search"
        action={search.isPending ? "Searching…" : "Search"}
        maxLength={400}
        value={query}
        busy={search.isPending}
        onChange={setQuery}
        onSubmit={() => search.mutate(query)}
      />
      <ErrorNotice error={search.error} />
      {found && (
        <Notice tone="green">
          {found.length > 0
            ? "It works. The agent would get these."
            : "It works, but found nothing."}
        </Notice>
      )}
      {found && found.length > 0 && (
        <ol className={css.list} aria-label="Results">
          {found.map(({ title, url, snippet }) => (
            <li key={url} className={css.found}>
              <strong>{title}</strong>
              <code className="soft">
                <Exact>{url}</Exact>
              </code>
              {snippet && <p className="soft">{snippet}</p>}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
