import type { Automation } from "@/api/automations";
import { can, useMe } from "@/people";

/** Whether the person signed in may change it and start it. */
export function useIsMine(automation: Automation | null | undefined): boolean {
  const me = useMe();
  return automation?.owner_id === me.id && can(me, "work");
}
