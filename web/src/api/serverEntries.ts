import { useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page, Server } from "./types";

type Schemas = components["schemas"];
export type ServerForm = Schemas["ServerForm"];
export type ServerFields = Omit<Schemas["ServerChange"], "version">;
export type ServerVariable = Schemas["ServerVariable"];

/** Read once for each time that it is edited: its version must be the one that was seen. */
export function useServerForm(name: string) {
  return useQuery({
    queryKey: ["server form", name],
    queryFn: () => request<ServerForm>("GET", route`/servers/${name}/entry`),
    gcTime: 0,
  });
}

export function useVariables(server: string): ServerVariable[] {
  const { data } = useQuery({
    queryKey: [...keys.servers, "variables"],
    queryFn: () => request<Page<ServerVariable>>("GET", "/servers/variables"),
  });
  return data?.items.filter((each) => each.server === server) ?? [];
}

async function shown<Reply>(change: Promise<Reply>): Promise<Reply> {
  const reply = await change;
  await cache.invalidateQueries({ queryKey: keys.servers });
  return reply;
}

export function addServer(name: string, fields: ServerFields) {
  return shown(request<Server>("POST", "/servers", { body: { name, ...fields } }));
}

export function addSnippet(text: string, name: string) {
  return shown(request<Page<Server>>("POST", "/servers/snippet", { body: { text, name } }));
}

export function editServer(name: string, version: string, fields: ServerFields) {
  const body = { version, ...fields };
  return shown(request<Server>("PATCH", route`/servers/${name}/entry`, { body }));
}

export function removeServer(name: string) {
  return shown(request("DELETE", route`/servers/${name}`));
}

export function setVariable(server: string, name: string, value: string) {
  return shown(request("POST", route`/servers/${server}/variables/${name}`, { body: { value } }));
}

export function unsetVariable(server: string, name: string) {
  return shown(request("DELETE", route`/servers/${server}/variables/${name}`));
}
