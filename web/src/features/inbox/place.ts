import { useLocation } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import type { Scope } from "@/api/listings";
import { paths } from "@/lib/paths";
import { isQueue } from "./queues";

/** The list that the address names, and the thread that is open beside it. */
export interface Place {
  path: string;
  /** Null in search. */
  scope: Scope | null;
  openId: string | undefined;
  params: URLSearchParams;
  /** The address of the list, or of a thread beside it. */
  href(threadId?: string, seq?: number | null): string;
}

export function usePlace(): Place | null {
  const [location] = useLocation();
  // The router's own hook decodes the query once too often for text such as "a%20b".
  const search = useSearch();
  const [first = "", ...rest] = location.split("/").filter(Boolean);
  const projectId = first === "projects" ? (rest.shift() ?? null) : null;
  const path = projectId ? paths.project(projectId) : `/${first}`;
  const queue = projectId ? "all" : first;
  const scope = isQueue(queue) ? { queue, projectId } : null;
  if (rest.length > 1 || (!scope && path !== paths.search)) return null;

  function href(threadId?: string, seq: number | null = null) {
    const params = new URLSearchParams(scope ? "" : search);
    params.delete("activity");
    params.delete("review");
    params.delete("seq");
    if (seq !== null) params.set("seq", String(seq));
    const address = threadId ? `${path}/${encodeURIComponent(threadId)}` : path;
    return params.size > 0 ? `${address}?${params}` : address;
  }
  return { path, scope, openId: rest[0], params: new URLSearchParams(search), href };
}
