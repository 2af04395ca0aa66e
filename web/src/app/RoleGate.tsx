import { Lock } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { Redirect, useLocation } from "wouter";
import { paths } from "@/lib/paths";
import { useMayVisit, useMe } from "@/people";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Pane";
import { Placeholder } from "@/ui/Placeholder";

/** Shows the page at this address, if the person's role reaches it. */
export function RoleGate({ children }: { children: ReactNode }) {
  const [address] = useLocation();
  const { role } = useMe();
  if (useMayVisit()(address)) return <Suspense>{children}</Suspense>;
  if (role === "auditor") return <Redirect to={paths.ledger} replace />;
  return (
    <Page title="Not open to you" detail={`You are a ${role} here`}>
      <Placeholder
        icon={Lock}
        title="This page needs another role"
        action={<LinkButton href={paths.home}>Go to the inbox</LinkButton>}
      >
        If something here has to change, ask an admin.
      </Placeholder>
    </Page>
  );
}
