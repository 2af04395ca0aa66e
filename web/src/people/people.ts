import { useQuery } from "@tanstack/react-query";
import { type Person, peopleQuery } from "@/api/people";
import { useMe } from "./me";

/** Everyone by name, with the removed last. Until they have loaded, only the one signed in. */
export function usePeople(): Person[] {
  const me = useMe();
  const { data } = useQuery({ ...peopleQuery, enabled: !me.alone });
  return data ?? [me];
}

/** Gives the name that goes with a person's id. */
export function useNameOf(): (id: string) => string {
  const people = usePeople();
  return (id) => people.find((person) => person.id === id)?.name ?? "someone";
}
