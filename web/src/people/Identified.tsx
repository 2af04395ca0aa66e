import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { type Me, meQuery } from "@/api/people";
import * as storage from "@/lib/storage";
import { NotLoaded } from "@/ui/Placeholder";
import { MeContext } from "./me";

const HOLDER = "person";
const OF_THE_BROWSER = ["token", "theme"];
const RETRY_MS = 3000;

let shownTo: string | undefined;

/** Drafts outlast a sign-in that has ended, but only for the person who wrote them. */
function takeOverStorage(me: Me): void {
  const holder = storage.read(HOLDER);
  if (holder === me.id) return;
  // What was stored before there were people is the owner's.
  if (holder !== null || !me.is_owner) {
    for (const key of storage.keysUnder("")) {
      if (!OF_THE_BROWSER.includes(key)) storage.write(key, null);
    }
  }
  storage.write(HOLDER, me.id);
}

/** Shows its children once it is known whom `token` stands for. */
export function Identified({ token, children }: { token: string; children: ReactNode }) {
  const query = useQuery({
    ...meQuery,
    queryKey: [...meQuery.queryKey, token],
    refetchInterval: ({ state }) => (state.data ? false : RETRY_MS),
  });
  const me = query.data;
  const [admitted, admit] = useState<string>();
  // From a layout effect, the children come with their keys already bound.
  useLayoutEffect(() => {
    if (!me) return;
    takeOverStorage(me);
    shownTo ??= me.id;
    // Memory holds more of the last person's than the cache: uploads, selections, what to undo.
    if (shownTo === me.id) admit(me.id);
    else location.replace("/");
  }, [me]);
  if (!me || me.id !== admitted) return <NotLoaded what="your inbox" query={query} />;
  return <MeContext value={me}>{children}</MeContext>;
}
