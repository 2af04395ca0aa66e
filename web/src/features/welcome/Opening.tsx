import { Redirect } from "wouter";
import { useIsNewInbox } from "@/api/firstRun";
import { paths } from "@/lib/paths";
import { Loading } from "@/ui/Placeholder";

/** Where the bare address leads. If that cannot be found out, the inbox says what is wrong. */
export function Opening() {
  const isNew = useIsNewInbox();
  if (isNew.isPending) return <Loading>Opening your inbox…</Loading>;
  return <Redirect to={isNew.data ? paths.welcome : paths.home} replace />;
}
