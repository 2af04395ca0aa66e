import { useQuery } from "@tanstack/react-query";
import { useCan } from "@/people/me";
import { hasAgents } from "./agents";
import { cache } from "./cache";
import { request } from "./http";
import { useModels } from "./models";
import type { Counts, Models, Page, Queue, Thread } from "./types";

async function findOpening(setsUp: boolean): Promise<Queue | "welcome"> {
  // Models last: looking for them may have to wait for an Ollama that does not answer.
  const query = { queue: "all", limit: 1 };
  const [first] = (await request<Page<Thread>>("GET", "/threads", { query })).items;
  if (first?.outside) {
    const { action, unread } = await request<Counts>("GET", "/counts");
    return action === 0 && unread > 0 ? "unread" : "action";
  }
  if (first || !setsUp || (await cache.fetchQuery(hasAgents))) return "action";
  return (await request<Models>("GET", "/models")).default === null ? "welcome" : "action";
}

/** The welcome is for an inbox with no thread, no model and no outside agent. */
export function useOpening() {
  const setsUp = useCan("administer");
  return useQuery({
    queryKey: ["opening"],
    queryFn: () => findOpening(setsUp),
    gcTime: 0,
    retry: false,
  });
}

/** Someone whose agents bring their own models needs none. Undefined until that is known. */
export function useNeedsModel(): boolean | undefined {
  const model = useModels().data?.default;
  const works = useCan("work");
  const agents = useQuery({ ...hasAgents, enabled: works && model === null });
  if (model || !works) return false;
  return model === undefined || agents.isPending ? undefined : !agents.data;
}
