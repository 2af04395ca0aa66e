import type { LedgerFilter } from "@/api/ledger";
import { filtersOf } from "@/features/search/Filters";
import { paths } from "@/lib/paths";

const anywhere = (text: string | null) => (text?.trim() ? `*${text.trim()}*` : null);

/** The address's filters, as the API takes them. */
export function filterOf(params: URLSearchParams): LedgerFilter {
  const { project_id, after, before } = filtersOf(params);
  return {
    project_id,
    after,
    before,
    actor: params.get("who"),
    decision: params.get("decision"),
    tool: anywhere(params.get("tool")),
    rule: anywhere(params.get("rule")),
    thread_id: params.get("thread")?.trim() ?? null,
    call_id: params.get("call"),
  };
}

export const narrows = (filter: LedgerFilter) => Object.values(filter).some(Boolean);

/** The same filters, with this line open or with none. */
export function withLine(params: URLSearchParams, seq: number | null): string {
  const next = new URLSearchParams(params);
  if (seq === null) next.delete("line");
  else next.set("line", String(seq));
  return next.size > 0 ? `${paths.ledger}?${next}` : paths.ledger;
}
