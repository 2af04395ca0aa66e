import { useQuery } from "@tanstack/react-query";
import { cache } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";

type Schemas = components["schemas"];
export type OidcSetup = Schemas["OidcSetup"];
export type OidcProvider = Schemas["OidcProvider"];
export type NewOidc = Schemas["NewOidc"];

const SETUP = ["people", "oidc"];
const anonymous = true;

export const getOffer = () => request<Schemas["OidcOffer"]>("GET", "/sign-in/oidc", { anonymous });

export const startOidc = () =>
  request<Schemas["OidcStarted"]>("POST", "/sign-in/oidc/start", { anonymous });

export const finishOidc = (body: Schemas["OidcReturn"]) =>
  request<Schemas["SignInLink"]>("POST", "/sign-in/oidc/finish", { body, anonymous });

// It follows from a file that can be edited by hand, so it is read anew at each visit.
export function useOidc() {
  return useQuery({
    queryKey: SETUP,
    queryFn: () => request<OidcSetup>("GET", "/oidc"),
    staleTime: 0,
  });
}

const keep = (setup: OidcSetup) => void cache.setQueryData(SETUP, setup);

export const setOidc = (body: NewOidc) => request<OidcSetup>("POST", "/oidc", { body }).then(keep);
export const removeOidc = () => request<OidcSetup>("DELETE", "/oidc").then(keep);
export const unlinkAccount = (personId: string) =>
  request<OidcSetup>("DELETE", route`/oidc/accounts/${personId}`).then(keep);
