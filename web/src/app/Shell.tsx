import { useState } from "react";
import { Redirect, Route, Switch, useRoute } from "wouter";
import { useFeed } from "@/api/feed";
import { useCounts } from "@/api/threads";
import { NewTask, openNewTask } from "@/features/compose/NewTask";
import { Inbox } from "@/features/inbox/Inbox";
import { isQueue } from "@/features/inbox/queues";
import { ModelsPage } from "@/features/models/ModelsPage";
import { ServersPage } from "@/features/servers/ServersPage";
import { useTitle } from "@/lib/browser";
import { useEscapeLeavesFields, useShortcut } from "@/lib/keys";
import { paths } from "@/lib/paths";
import { Banners } from "./Banners";
import css from "./Shell.module.css";
import { ShortcutsDialog } from "./ShortcutsDialog";
import { Sidebar } from "./Sidebar";
import { TabBar } from "./TabBar";

export function Shell() {
  useFeed();
  const waiting = useCounts().data?.action;
  useTitle(waiting ? `(${waiting}) Laterbox` : "Laterbox");

  const [showingKeys, setShowingKeys] = useState(false);
  useShortcut("?", () => setShowingKeys(true));
  useShortcut("c", openNewTask);
  useEscapeLeavesFields();
  const [inThread] = useRoute("/:queue/:threadId");

  return (
    <div className={css.shell}>
      <Banners />
      <div className={css.panes}>
        <Sidebar onShowKeys={() => setShowingKeys(true)} />
        <Switch>
          <Route path={paths.models} component={ModelsPage} />
          <Route path={paths.servers} component={ServersPage} />
          <Route path="/:queue/:threadId?">
            {({ queue, threadId }) =>
              isQueue(queue) ? (
                <Inbox queue={queue} threadId={threadId} />
              ) : (
                <Redirect to={paths.home} replace />
              )
            }
          </Route>
          <Redirect to={paths.home} replace />
        </Switch>
      </div>
      {!inThread && <TabBar />}
      <NewTask />
      {showingKeys && <ShortcutsDialog onClose={() => setShowingKeys(false)} />}
    </div>
  );
}
