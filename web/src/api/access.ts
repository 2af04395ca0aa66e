import { useMutation, useQuery } from "@tanstack/react-query";
import { discardDrafts, draftNames } from "@/lib/drafts";
import { keys } from "./cache";
import { request } from "./http";
import { removeOwnChannel } from "./notifications";
import type { components } from "./schema.gen";
import { setToken } from "./token";
import type { ServerStatus, SignedIn } from "./types";

export async function signIn(code: string): Promise<void> {
  const reply = await request<SignedIn>("POST", "/sign-in", { body: { code }, anonymous: true });
  setToken(reply.token);
}

export function useSignOut() {
  return useMutation({
    // Its channel may date from an earlier sign-in, and would outlast this one.
    mutationFn: () => removeOwnChannel().then(() => request<void>("DELETE", "/sign-in")),
    onSuccess() {
      setToken(null);
      discardDrafts(draftNames.all);
    },
  });
}

export function useStatus() {
  return useQuery({
    queryKey: keys.status,
    queryFn: () => request<ServerStatus>("GET", "/status"),
    refetchInterval: 10_000,
    refetchOnWindowFocus: "always",
  });
}

/** Whether this inbox is the demo, whose model is a script. */
export function useScripted(): boolean {
  return useStatus().data?.scripted ?? false;
}

export function useStartDemo() {
  return useMutation({
    mutationFn: () => request<components["schemas"]["SignInLink"]>("POST", "/demo"),
  });
}
