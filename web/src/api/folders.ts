import { useQuery } from "@tanstack/react-query";
import { cache } from "./cache";
import { request } from "./http";
import type { components } from "./schema.gen";

type Schemas = components["schemas"];
export type GrantedFolder = Schemas["GrantedFolder"];

const FOLDERS = ["folders"];

// They follow from a file that can be edited by hand, so they are read anew at each visit.
export function useFolders(person_id: string) {
  return useQuery({
    queryKey: [...FOLDERS, person_id],
    queryFn: () => request<Schemas["Folders"]>("GET", "/folders", { query: { person_id } }),
    staleTime: 0,
  });
}

const refetch = () => cache.invalidateQueries({ queryKey: FOLDERS });

export function grantFolder(body: Schemas["FolderGrant"]): Promise<GrantedFolder> {
  return request<GrantedFolder>("POST", "/folders", { body }).finally(refetch);
}

export function revokeFolder(path: string, person_id: string): Promise<unknown> {
  return request("DELETE", "/folders", { query: { path, person_id } }).finally(refetch);
}
