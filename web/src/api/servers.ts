import { useMutation, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { Risk, Server, Servers, ServerTool } from "./types";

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

export function useChangeRisk(server: Server, { name, digest }: ServerTool) {
  return useServerAction((risk: Risk) =>
    request("PATCH", route`/servers/${server.name}/tools/${name}`, { body: { risk, digest } }),
  );
}
