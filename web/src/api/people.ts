import { queryOptions } from "@tanstack/react-query";
import { request } from "./http";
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
