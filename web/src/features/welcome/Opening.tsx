import { Redirect } from "wouter";
import { useOpening } from "@/api/firstRun";
import { paths } from "@/lib/paths";
import { Loading } from "@/ui/Placeholder";

/** Where the bare address leads. If that cannot be found out, the inbox says what is wrong. */
export function Opening() {
  const { data: place = "action", isPending } = useOpening();
  if (isPending) return <Loading>Opening your inbox…</Loading>;
  return <Redirect to={place === "welcome" ? paths.welcome : paths.queue(place)} replace />;
}
