import { queryOptions, useQuery } from "@tanstack/react-query";
import { cache, refreshEverything } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type Me = Schemas["Me"];
export type Person = Schemas["Person"];
export type Role = Person["role"];

export const meQuery = queryOptions({
  queryKey: ["me"],
  queryFn: () => request<Me>("GET", "/me"),
});

export const peopleQuery = queryOptions({
  queryKey: ["people"],
  queryFn: async () => (await request<Page<Person>>("GET", "/users")).items,
});

export type Token = Schemas["Token"];
export type IssuedToken = Schemas["IssuedToken"];
export type SignInLink = Schemas["SignInLink"];

/** The role first, so that what it no longer reaches is not asked for. */
export async function refreshForRole(): Promise<void> {
  await cache.invalidateQueries({ queryKey: meQuery.queryKey });
  refreshEverything();
}

export function addPerson(body: Schemas["NewPerson"], idempotencyKey: string) {
  return request<Person>("POST", "/users", { body, idempotencyKey }).finally(refreshForRole);
}

export function changePerson(id: string, body: Schemas["PersonChange"]) {
  return request<Person>("PATCH", route`/users/${id}`, { body }).finally(refreshForRole);
}

export function removePerson(id: string, heirId: string) {
  const query = { heir_id: heirId };
  return request<Schemas["Removal"]>("DELETE", route`/users/${id}`, { query }).finally(
    refreshForRole,
  );
}

export function restorePerson(id: string) {
  return request<Person>("POST", route`/users/${id}/restore`).finally(refreshForRole);
}

export const invitePerson = (id: string) => request<SignInLink>("POST", route`/users/${id}/links`);

const TOKENS = ["tokens"];
const refetchTokens = () => cache.invalidateQueries({ queryKey: TOKENS });

export function useTokens(personId: string) {
  return useQuery({
    queryKey: [...TOKENS, personId],
    queryFn: async () =>
      (await request<Page<Token>>("GET", route`/users/${personId}/tokens`)).items,
    // No event says that a browser has signed in or out.
    staleTime: 0,
  });
}

export function makeToken(personId: string, body: Schemas["NewToken"]) {
  const path = route`/users/${personId}/tokens`;
  return request<IssuedToken>("POST", path, { body }).finally(refetchTokens);
}

export function revokeToken({ id, person_id }: Token) {
  return request("DELETE", route`/users/${person_id}/tokens/${id}`).finally(refetchTokens);
}
