import { useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type ProjectDecision = Schemas["ProjectDecision"];

/** Every page, since a project's decisions may be on any of them. */
async function listDecisions(retired: boolean): Promise<ProjectDecision[]> {
  const all: ProjectDecision[] = [];
  let cursor: string | null = null;
  do {
    const page: Page<ProjectDecision> = await request("GET", "/decisions", {
      query: { retired: String(retired), cursor, limit: 200 },
    });
    all.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return all;
}

export function useDecisions(retired: boolean) {
  return useQuery({
    queryKey: [...keys.decisions, retired],
    queryFn: () => listDecisions(retired),
    // Erasing a thread takes away the link to it, and sends no event about decisions.
    staleTime: 0,
  });
}

const refetch = () => cache.invalidateQueries({ queryKey: keys.decisions });

export function addDecision(body: Schemas["NewDecision"], idempotencyKey: string) {
  return request("POST", "/decisions", { body, idempotencyKey }).finally(refetch);
}

export function changeDecision(id: string, body: Schemas["DecisionChange"]) {
  return request("PATCH", route`/decisions/${id}`, { body }).finally(refetch);
}
