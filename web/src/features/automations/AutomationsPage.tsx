import { SearchX } from "lucide-react";
import { useMemo } from "react";
import { Route, Switch } from "wouter";
import { type Automation, useAutomation } from "@/api/automations";
import { draftNames } from "@/lib/drafts";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Pane";
import { NotLoaded, Placeholder } from "@/ui/Placeholder";
import { AutomationList } from "./AutomationList";
import { AutomationView } from "./AutomationView";
import { automationPaths } from "./address";
import { Editor } from "./Editor";
import { toForm } from "./form";
import { NewAutomation } from "./NewAutomation";
import { useIsMine } from "./owning";
import { SecretDialog } from "./Webhook";

const { list, create } = automationPaths;

export default function AutomationsPage() {
  return (
    <>
      <Switch>
        <Route path={create} component={NewAutomation} />
        <Route path={`${list}/:id/edit`}>{({ id }) => <One key={id} id={id} editing />}</Route>
        <Route path={`${list}/:id`}>{({ id }) => <One key={id} id={id} />}</Route>
        <Route component={AutomationList} />
      </Switch>
      <SecretDialog />
    </>
  );
}

function One({ id, editing }: { id: string; editing?: boolean }) {
  const query = useAutomation(id);
  const automation = query.data;
  const mine = useIsMine(automation);
  if (automation) {
    return editing && mine ? (
      <Edit automation={automation} />
    ) : (
      <AutomationView automation={automation} />
    );
  }
  return (
    <Page title="Automation" detail="A task that starts by itself" back={list}>
      {automation === null ? (
        <Placeholder
          icon={SearchX}
          title="This automation is not here"
          action={<LinkButton href={list}>All automations</LinkButton>}
        >
          It was deleted, or the address is wrong. The threads that it started are kept.
        </Placeholder>
      ) : (
        <NotLoaded what="this automation" query={query} />
      )}
    </Page>
  );
}

function Edit({ automation }: { automation: Automation }) {
  const { id, name } = automation;
  const start = useMemo(() => toForm(automation), [automation]);
  const back = automationPaths.view(id);
  return (
    <Page title={`Edit ${name}`} detail="Changes count from the next run" back={back}>
      <Editor id={id} start={start} draftName={draftNames.automation(id)} back={back} />
    </Page>
  );
}
