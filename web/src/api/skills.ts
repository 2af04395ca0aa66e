import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { cache, keys, refresh } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];

export type Reach = Schemas["Reach"];
export type Skill = Schemas["SkillDetail"];
export type SkillDraft = Schemas["SkillDraft"];
export type SkillForm = Schemas["SkillForm"];
export type SkillPreview = Schemas["SkillPreview"];
export type SkillSummary = Schemas["SkillSummary"];
export type SkillTool = Schemas["SkillTool"];
export type SkillFilter = "specialists" | "playbooks" | "not_ready";

// No event says that policy.toml has changed, and it decides what asks.
const OF_THE_POLICY = { staleTime: 0, refetchOnWindowFocus: "always" } as const;

const skillKey = (id: string) => [...keys.catalog, "skill", id];

export function useSkills(q: string, only: SkillFilter | null) {
  return useInfiniteQuery({
    queryKey: [...keys.catalog, "skills", { q, only }],
    queryFn: ({ pageParam }) =>
      request<Schemas["Skills"]>("GET", "/skills", { query: { q, only, cursor: pageParam } }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    placeholderData: keepPreviousData,
    ...OF_THE_POLICY,
  });
}

export function useSkill(id: string) {
  return useQuery({
    queryKey: skillKey(id),
    queryFn: () => request<Skill>("GET", route`/skills/${id}`),
    ...OF_THE_POLICY,
  });
}

export function useSkillTools() {
  return useQuery({
    queryKey: [...keys.catalog, "skill-tools"],
    queryFn: async () => (await request<Page<SkillTool>>("GET", "/skill-tools")).items,
    ...OF_THE_POLICY,
  });
}

export function previewSkill(body: SkillDraft): Promise<SkillPreview> {
  return request("POST", "/skills/preview", { body });
}

export function usePreview(draft: SkillDraft) {
  return useQuery({
    queryKey: [...keys.catalog, "skill-preview", draft],
    queryFn: () => previewSkill(draft),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** A refusal may mean that the file has changed, so the catalog is fetched again either way. */
async function saved(reply: Promise<Skill>): Promise<Skill> {
  const skill = await reply.finally(() => refresh(keys.catalog));
  cache.setQueryData(skillKey(skill.id), skill);
  return skill;
}

export function createSkill(body: Schemas["NewSkill"]): Promise<Skill> {
  return saved(request("POST", "/skills", { body }));
}

export function changeSkill(id: string, body: Schemas["SkillChange"]): Promise<Skill> {
  return saved(request("PATCH", route`/skills/${id}`, { body }));
}

export async function deleteSkill({ id, version }: Skill): Promise<void> {
  await request("DELETE", route`/skills/${id}`, { query: { version } });
  refresh(keys.catalog);
}
