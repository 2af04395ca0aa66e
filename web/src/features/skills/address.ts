import { paths } from "@/lib/paths";

/** A skill's id goes in the query, since it may hold any character of a folder's name. */
export const skillPaths = {
  list: paths.skills,
  create: `${paths.skills}?new`,
  view: (id: string) => `${paths.skills}?${new URLSearchParams({ id })}`,
  edit: (id: string) => `${paths.skills}?${new URLSearchParams({ edit: id })}`,
};
