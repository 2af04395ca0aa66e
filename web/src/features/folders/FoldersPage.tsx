import { useFolders } from "@/api/folders";
import { paths } from "@/lib/paths";
import { Badge } from "@/ui/Badge";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { FolderRow } from "./FolderRow";
import css from "./folders.module.css";
import { GrantForm } from "./GrantForm";

export default function FoldersPage() {
  const query = useFolders();
  const folders = query.data;
  return (
    <Page
      title="Folders"
      detail="Your folders that the agent may read or change"
      back={paths.settings}
    >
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
                  <FolderRow key={`${place} ${folder.path}`} folder={folder} />
                ))}
              </ul>
            )}
          </section>
          <GrantForm />
          <Shell problem={folders.sandbox_problem} />
        </>
      )}
    </Page>
  );
}

function Shell({ problem }: { problem: string | null }) {
  return (
    <section className="stack" aria-label="The shell">
      <div className="cluster">
        <h2>The shell</h2>
        {!problem && <Badge tone="green">Sandboxed</Badge>}
      </div>
      {problem ? (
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
