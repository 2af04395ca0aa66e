import { useMutation, useQuery } from "@tanstack/react-query";
import { discardDrafts, draftNames } from "@/lib/drafts";
import { keys } from "./cache";
import { hasStatus, open, request } from "./http";
import { removeOwnChannel } from "./notifications";
import type { components } from "./schema.gen";
import { setToken } from "./token";
import type { ServerStatus, SignedIn } from "./types";

export async function signIn(code: string): Promise<void> {
  const reply = await request<SignedIn>("POST", "/sign-in", { body: { code }, anonymous: true });
  setToken(reply.token);
}

const codeIn = (link: string) => new URLSearchParams(link.split("#")[1]).get("code");

/** With a link, or with a token. That buys this browser one of its own, and is not stored. */
export async function signInWith(pasted: string): Promise<void> {
  const code = codeIn(pasted);
  if (code) return signIn(code);
  if (!/^[!-~]+$/.test(pasted) || pasted.includes("://")) {
    throw new Error("That is neither a token nor a whole sign-in link. Copy it again.");
  }
  const init = { method: "POST", headers: { Authorization: `Bearer ${pasted}` } };
  const reply = await open("/sign-in/links", init, true).catch((error) => {
    if (!hasStatus(error, 401)) throw error;
    throw new Error("That token is not known here, or has ended. Ask an admin for a link.");
  });
  return signIn(codeIn((await reply.json()).url) ?? "");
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
