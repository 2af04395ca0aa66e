import { useMutation } from "@tanstack/react-query";
import { useId } from "react";
import { Link, useSearchParams } from "wouter";
import { type Grant, revokeGrant, useGrants } from "@/api/rules";
import { useName } from "@/features/thread/Said";
import { paths } from "@/lib/paths";
import { useCan } from "@/people";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { NotLoaded } from "@/ui/Placeholder";
import rows from "@/ui/rows.module.css";
import { Time } from "@/ui/Time";
import { toast, toastError } from "@/ui/Toast";
import css from "./rules.module.css";
import { ToolName, Where, Words } from "./Terms";

const STATES = { ended: "Time is up", used_up: "Used up", revoked: "Revoked", void: "Void" };

export function Grants() {
  const sought = useSearchParams()[0].get("grant");
  return (
    <>
      {sought && (
        <>
          <p className="soft">
            Only grant {sought} is shown. <Link href={paths.rules}>Show all grants</Link>
          </p>
          <Listed label={`Grant ${sought}`} active={null} idPrefix={sought}>
            That grant is not here. A thread’s own grants are erased with it.
          </Listed>
        </>
      )}
      {!sought && (
        <>
          <Listed label="Grants in force" active>
            None is in force. Choose “Allow again…” on an approval, and calls like it stop asking
            for a while.
          </Listed>
          <DisclosureList>
            <Disclosure summary={<span className={css.past}>Past grants</span>}>
              <Listed label="Past grants" active={false}>
                None has ended yet.
              </Listed>
            </Disclosure>
          </DisclosureList>
        </>
      )}
    </>
  );
}

interface ListProps {
  label: string;
  active: boolean | null;
  idPrefix?: string;
  /** What to say if there is none. */
  children: string;
}

function Listed({ label, active, idPrefix, children }: ListProps) {
  const query = useGrants(active, idPrefix);
  if (!query.data) return <NotLoaded what="the grants" query={query} />;
  const grants = query.data.pages.flatMap(({ items }) => items);
  if (grants.length === 0) return <p className={css.empty}>{children}</p>;
  return (
    <div className="stack">
      <ul className={rows.list} aria-label={label}>
        {grants.map((grant) => (
          <GrantRow key={grant.id} grant={grant} />
        ))}
      </ul>
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Show older
        </Button>
      )}
    </div>
  );
}

function GrantRow({ grant }: { grant: Grant }) {
  const { id, name, tool, words, state, because, used, uses, ends_at, last_used_at } = grant;
  const toolId = useId();
  const author = useName(grant.author);
  const revoke = useMutation({
    mutationFn: () => revokeGrant(id),
    onSuccess: () => toast("Revoked. Such calls ask again."),
    onError: toastError,
  });
  return (
    <li className={rows.row}>
      <div className={rows.apart}>
        <ToolName id={toolId}>{tool}</ToolName>
        <span className="cluster">
          {state !== "active" && <Badge>{STATES[state]}</Badge>}
          <Badge>
            Used {used.toLocaleString("en")} of {uses.toLocaleString("en")}
          </Badge>
        </span>
      </div>
      <Words words={words} />
      {because && <p>{because}</p>}
      <div className={rows.apart}>
        <div className="soft">
          <p>
            <Where {...grant} />
          </p>
          <p>
            {(state === "active" || state === "ended") && (
              <>
                Until <Time at={ends_at} as="moment" /> ·{" "}
              </>
            )}
            {last_used_at && (
              <>
                Last used <Time at={last_used_at} as="moment" /> ·{" "}
              </>
            )}
            Author: {author} · {name}
          </p>
        </div>
        {useCan("work") && state === "active" && (
          <Button aria-describedby={toolId} busy={revoke.isPending} onClick={() => revoke.mutate()}>
            Revoke
          </Button>
        )}
      </div>
    </li>
  );
}
