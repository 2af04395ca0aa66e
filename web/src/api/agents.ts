import { queryOptions, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type AgentToken = Schemas["Credential"];
export type IssuedToken = Schemas["IssuedCredential"];
export type Conversation = Schemas["Conversation"];

const listTokens = async () => (await request<Page<AgentToken>>("GET", "/agents/tokens")).items;

async function listConversations(present: "true" | null): Promise<Conversation[]> {
  const query = { present };
  return (await request<Page<Conversation>>("GET", "/agents/conversations", { query })).items;
}

export function useAgentTokens() {
  return useQuery({ queryKey: [...keys.agents, "tokens"], queryFn: listTokens });
}

export function useConnected() {
  return useQuery({
    queryKey: [...keys.agents, "connected"],
    queryFn: () => listConversations("true"),
  });
}

/** Whether an outside agent has been heard from, or has been given a token. */
export const hasAgents = queryOptions({
  queryKey: [...keys.agents, "any"],
  queryFn: async () =>
    (await listConversations(null)).length > 0 || (await listTokens()).length > 0,
});

const refetch = () => cache.invalidateQueries({ queryKey: keys.agents });

export function issueToken(name: string, projectId: string): Promise<IssuedToken> {
  const body = { name, project_id: projectId };
  return request<IssuedToken>("POST", "/agents/tokens", { body }).finally(refetch);
}

export function revokeToken(id: string): Promise<unknown> {
  return request("DELETE", route`/agents/tokens/${id}`).finally(refetch);
}
