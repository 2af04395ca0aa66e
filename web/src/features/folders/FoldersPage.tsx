import { useState } from "react";
import { useFolders } from "@/api/folders";
import { paths } from "@/lib/paths";
import { can, useCan, useMe, usePeople } from "@/people";
import { Badge } from "@/ui/Badge";
import { Select } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { FolderRow } from "./FolderRow";
import css from "./folders.module.css";
import { GrantForm } from "./GrantForm";

export default function FoldersPage() {
  const me = useMe();
  const grants = can(me, "administer");
  const [personId, setPersonId] = useState(me.id);
  const query = useFolders(personId);
  const folders = query.data;
  return (
    <Page
      title="Folders"
      detail="Your folders that the agent may read or change"
      back={paths.settings}
    >
      {grants && !me.alone && <Whose value={personId} onChange={setPersonId} />}
      {!folders && <NotLoaded what="the folders" query={query} />}
      {folders && (
        <>
          <section className="stack" aria-label="Granted folders">
            <p>
              {folders.items.length === 0
                ? "No folder is granted, so a thread has only its own files. "
                : ""}
              The agent reads a granted folder without asking, and what it reads goes to the model.
              A change is shown to you first, as a diff.
            </p>
            {folders.items.length > 0 && (
              <ul className={css.list}>
                {Object.entries(folders.items).map(([place, folder]) => (
                  <FolderRow key={`${place} ${folder.path}`} folder={folder} personId={personId} />
                ))}
              </ul>
            )}
          </section>
          {grants ? (
            <GrantForm personId={personId} />
          ) : (
            <p className="soft">Folders are on the server’s machine, so an admin grants them.</p>
          )}
          <Shell problem={folders.sandbox_problem} />
        </>
      )}
    </Page>
  );
}

function Whose({ value, onChange }: { value: string; onChange(id: string): void }) {
  const working = usePeople().filter((each) => !each.removed_at && can(each, "work"));
  return (
    <Labelled label="Whose folders">
      {(id) => (
        <Select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
          {working.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
        </Select>
      )}
    </Labelled>
  );
}

function Shell({ problem }: { problem: string | null }) {
  const mayGoWithout = useCan("administer");
  return (
    <section className="stack" aria-label="The shell">
      <div className="cluster">
        <h2>The shell</h2>
        {!problem && <Badge tone="green">Sandboxed</Badge>}
      </div>
      {problem && !mayGoWithout ? (
        <Notice tone="amber" title="Not sandboxed, so only an admin’s threads run commands">
          {problem}
        </Notice>
      ) : problem ? (
        <Notice tone="amber" title="Not sandboxed, so each command asks you first">
          {`A command that you approve can do all that you can on this machine. ${problem}`}
        </Notice>
      ) : (
        <p className="soft">
          Commands run without asking. They can read the folders above, write only the thread’s own
          files, and see neither your keys nor the rest of your home folder. One that needs the
          network asks first.
        </p>
      )}
    </section>
  );
}
