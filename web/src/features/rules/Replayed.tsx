import { Link } from "wouter";
import type { Replay, useReplay } from "@/api/rules";
import { ArgumentList } from "@/features/arguments/ArgumentList";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { Time } from "@/ui/Time";
import css from "./rules.module.css";

const DID: Record<string, string> = {
  allow: "It ran unasked",
  approve: "You approved it",
  edit: "You edited it",
  reject: "You rejected it",
  respond: "You replied instead",
};

export function Replayed({ replay: { text, warnings, against } }: { replay: Replay }) {
  return (
    <>
      <Notice tone={warnings.length + against.length > 0 ? "amber" : "plain"}>
        {[text, ...warnings].join("\n")}
      </Notice>
      {against.length > 0 && (
        <DisclosureList>
          <Disclosure
            summary={<span>{plural(against.length, "call")} where it would have differed</span>}
          >
            <div className="stack">
              {against.map(({ seq, at, decision, thread_id, args }) => (
                <div key={seq}>
                  <p className="soft">
                    {DID[decision] ?? decision}, <Time at={at} as="moment" />
                    {thread_id && " · "}
                    {thread_id && (
                      <Link href={paths.thread("all", thread_id)}>Open the thread</Link>
                    )}
                  </p>
                  <ArgumentList args={args} />
                </div>
              ))}
            </div>
          </Disclosure>
        </DisclosureList>
      )}
    </>
  );
}

interface LiveProps {
  replay: ReturnType<typeof useReplay>;
  complete: boolean;
}

/** The replay of a form, as it is filled in. */
export function LiveReplay({ replay: { data, error, current }, complete }: LiveProps) {
  if (!complete) return <Notice>Once this is filled in, it is tried on your past calls.</Notice>;
  if (error) return <ErrorNotice error={error} />;
  if (!data) return <Notice>Trying it on your past calls…</Notice>;
  return (
    <div className={css.replay} aria-busy={!current}>
      <Replayed replay={data} />
    </div>
  );
}
