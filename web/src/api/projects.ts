import { useQuery } from "@tanstack/react-query";
import { useCan } from "@/people/me";
import { cache, keys, refresh } from "./cache";
import { request, route } from "./http";
import { journal } from "./journal";
import type { components } from "./schema.gen";
import type { Page } from "./types";

export type Project = components["schemas"]["Project"];

/** Deleting a project moves its threads, so the lists are stale too. */
export function refreshProjects(): void {
  journal.lose();
  refresh(keys.projects, keys.queues, ["thread"]);
}

export function useProjects() {
  return useQuery({
    queryKey: keys.projects,
    queryFn: async () => (await request<Page<Project>>("GET", "/projects")).items,
    enabled: useCan("read"),
  });
}

export function useProject(id: string | null): Project | undefined {
  return useProjects().data?.find((project) => project.id === id);
}

export async function createProject(name: string): Promise<Project> {
  const project = await request<Project>("POST", "/projects", { body: { name } });
  await cache.invalidateQueries({ queryKey: keys.projects });
  return project;
}

export async function changeProject(
  id: string,
  body: components["schemas"]["ProjectChange"],
): Promise<void> {
  await request("PATCH", route`/projects/${id}`, { body });
  refresh(keys.projects);
}

export async function deleteProject(id: string): Promise<void> {
  await request("DELETE", route`/projects/${id}`);
  refreshProjects();
}
