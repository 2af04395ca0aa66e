import { useSpecialistEntries } from "@/api/entries";
import type { Entry, ProposedCall, ResultEntry } from "@/api/types";
import { OUTCOMES } from "@/features/thread/outcomes";
import { asText } from "@/lib/json";
import { Badge } from "@/ui/Badge";
import { Disclosure, DisclosureList } from "@/ui/Disclosure";
import { Exact } from "@/ui/Exact";
import { NotLoaded } from "@/ui/Placeholder";
import { Transcript } from "./Transcript";

export interface Delegation {
  callId: string;
  /** Unknown while the part of a long thread that holds it is not loaded. */
  call: ProposedCall | undefined;
  result: ResultEntry | undefined;
}

export function delegationsIn(entries: Entry[]): Delegation[] {
  const calls = entries.flatMap((entry) => (entry.kind === "turn" ? entry.calls : []));
  const results = entries.filter((entry) => entry.kind === "result");
  return [...new Set(entries.flatMap((entry) => entry.parent_call_id ?? []))].map((callId) => ({
    callId,
    call: calls.find(({ id }) => id === callId),
    result: results.find(({ call_id }) => call_id === callId),
  }));
}

interface Props {
  threadId: string;
  delegations: Delegation[];
  opened: string | null;
}

export function Specialists({ threadId, delegations, opened }: Props) {
  return (
    <DisclosureList>
      {delegations.map(({ callId, call, result }) => {
        const args = result?.edited_args ?? call?.args;
        const outcome = result && OUTCOMES[result.outcome];
        const summary = (
          <>
            <span className="one-line">
              <strong>
                <Exact>{asText(args?.skill ?? "A specialist")}</Exact>
              </strong>{" "}
              <span className="soft">
                <Exact>{asText(args?.task).slice(0, 200)}</Exact>
              </span>
            </span>
            <Badge tone={outcome?.tone ?? "plain"}>{outcome?.text ?? "Under way"}</Badge>
          </>
        );
        return (
          <Disclosure
            key={callId}
            summary={summary}
            startOpen={callId === opened || delegations.length === 1}
          >
            <OwnTranscript threadId={threadId} callId={callId} />
          </Disclosure>
        );
      })}
    </DisclosureList>
  );
}

function OwnTranscript({ threadId, callId }: { threadId: string; callId: string }) {
  const query = useSpecialistEntries(threadId, callId);
  if (!query.data) return <NotLoaded what="the transcript" query={query} />;
  return (
    <Transcript threadId={threadId} history={{ entries: query.data, add() {} }} ofSpecialist />
  );
}
