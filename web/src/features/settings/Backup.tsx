import { useBackup } from "@/api/backups";
import { Button } from "@/ui/Button";
import { ErrorNotice } from "@/ui/Notice";

export function Backup() {
  const backup = useBackup();
  return (
    <section className="stack" aria-label="Backup">
      <div>
        <h2>Backup</h2>
        <p className="soft">
          Every thread, file and setting in one file, without keys or passwords. It is not
          encrypted. <code>laterbox restore</code> brings it back.
        </p>
      </div>
      <div className="cluster">
        <Button busy={backup.isPending} onClick={() => backup.mutate()}>
          {backup.isPending ? "Making the backup…" : "Download a backup"}
        </Button>
      </div>
      <ErrorNotice error={backup.error} />
    </section>
  );
}
