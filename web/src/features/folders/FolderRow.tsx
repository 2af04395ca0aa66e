import { useMutation } from "@tanstack/react-query";
import { type GrantedFolder, grantFolder, revokeFolder } from "@/api/folders";
import { useCan } from "@/people";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { Select } from "@/ui/fields";
import { toast, toastError } from "@/ui/Toast";
import { ACCESS } from "./access";
import css from "./folders.module.css";

interface Props {
  folder: GrantedFolder;
  personId: string;
}

export function FolderRow({ folder: { path, write, problem }, personId }: Props) {
  const grants = useCan("administer");
  const change = useMutation({ mutationFn: grantFolder, onError: toastError });
  const revoke = useMutation({
    mutationFn: () => revokeFolder(path, personId),
    onSuccess: () => toast("Revoked. Nothing in the folder was touched."),
    onError: toastError,
  });
  const writable = change.isPending ? change.variables.write : write;

  return (
    <li className={css.row}>
      <div className={css.path}>
        <code>
          <Exact>{path}</Exact>
        </code>
        {problem && <p className={css.problem}>Out of reach. {problem}</p>}
      </div>
      <div className="cluster">
        {!grants && (
          <span className="soft">
            {ACCESS.find(({ value }) => (value === "write") === write)?.text}
          </span>
        )}
        {grants && !problem && (
          <Select
            aria-label={`What the agent may do in ${path}`}
            value={writable ? "write" : "read"}
            onChange={({ target }) =>
              change.mutate({ path, write: target.value === "write", person_id: personId })
            }
          >
            {ACCESS.map(({ value, text }) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </Select>
        )}
        <Button
          aria-label={`${grants ? "Revoke" : "Give up"} ${path}`}
          busy={revoke.isPending}
          onClick={() => revoke.mutate()}
        >
          {grants ? "Revoke" : "Give up"}
        </Button>
      </div>
    </li>
  );
}
