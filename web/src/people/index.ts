export type { Me, Person, Role } from "@/api/people";
export { type Ability, can, useCan, useMe } from "./me";
export { useNameOf, usePeople } from "./people";
