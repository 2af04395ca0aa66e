import { useMutation, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import type { Risk, Server, Servers, ServerTool } from "./types";

type Schemas = components["schemas"];
export type ServerHealth = Schemas["ServerHealth"];

const LOG_REFRESH_MS = 3000;

export function useServers() {
  return useQuery({
    queryKey: keys.servers,
    queryFn: () => request<Servers>("GET", "/servers"),
    refetchOnWindowFocus: "always",
  });
}

function useServerAction<Input = void>(send: (input: Input) => Promise<Server>) {
  return useMutation({
    mutationFn: send,
    onSettled: () => cache.invalidateQueries({ queryKey: keys.servers }),
  });
}

export function useTrust({ name, fingerprint }: Server) {
  return useServerAction(() =>
    request("POST", route`/servers/${name}/trust`, { body: { fingerprint } }),
  );
}

export function useDistrust({ name }: Server) {
  return useServerAction(() => request("DELETE", route`/servers/${name}/trust`));
}

/** Leaves for the server's sign-in page, which sends the browser back to where it is now. */
export function useSignIn(name: string) {
  return useMutation({
    mutationFn: () =>
      request<Schemas["ServerSignIn"]>("POST", route`/servers/${name}/sign-in`, {
        body: { return_to: location.pathname.replace(/\/+$/, "") || null },
      }),
    onSuccess: ({ url }) => location.assign(url),
  });
}

export function useSignOut({ name }: Server) {
  return useServerAction(() => request("DELETE", route`/servers/${name}/sign-in`));
}

export function useServerLog({ name }: Server) {
  return useQuery({
    queryKey: [...keys.servers, name, "log"],
    queryFn: () => request<Schemas["ServerLog"]>("GET", route`/servers/${name}/log`),
    // No event tells of a new line.
    refetchInterval: LOG_REFRESH_MS,
    staleTime: 0,
  });
}

export function useChangeRisk(server: Server, { name, digest }: ServerTool) {
  return useServerAction((risk: Risk) =>
    request("PATCH", route`/servers/${server.name}/tools/${name}`, { body: { risk, digest } }),
  );
}
