import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { Link } from "wouter";
import { changeDecision, type ProjectDecision } from "@/api/decisions";
import { paths } from "@/lib/paths";
import { Only, useMe } from "@/people";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import rows from "@/ui/rows.module.css";
import { Time } from "@/ui/Time";
import { toast, toastError } from "@/ui/Toast";
import { EditDecision } from "./DecisionDialogs";
import css from "./decisions.module.css";

export function DecisionRow({ decision }: { decision: ProjectDecision }) {
  const { id, text, author, thread_id, created_at, updated_at, retired_at } = decision;
  const me = useMe().name;
  const textId = useId();
  const [editing, setEditing] = useState(false);
  const turn = useMutation({
    mutationFn: (retired: boolean) => changeDecision(id, { retired }),
    onSuccess: (_, retired) =>
      toast(retired ? "Retired. You can restore it under Retired." : "It is in force again."),
    onError: toastError,
  });

  return (
    <li className={rows.row}>
      <p id={textId} className={css.wording}>
        <Exact>{text}</Exact>
      </p>
      <div className={rows.apart}>
        <p className="soft">
          {updated_at === created_at ? "Recorded" : "Reworded"} by {author === me ? "you" : author},{" "}
          <Time at={updated_at} as="moment" />
          {retired_at && (
            <>
              {" · Retired "}
              <Time at={retired_at} as="moment" />
            </>
          )}
          {thread_id && (
            <>
              {" · "}
              <Link href={paths.thread("all", thread_id)} aria-describedby={textId}>
                Open the thread
              </Link>
            </>
          )}
        </p>
        <Only who="work">
          <div className="cluster">
            <Button aria-describedby={textId} onClick={() => setEditing(true)}>
              Edit
            </Button>
            <Button
              aria-describedby={textId}
              busy={turn.isPending}
              onClick={() => turn.mutate(!retired_at)}
            >
              {retired_at ? "Restore" : "Retire"}
            </Button>
          </div>
        </Only>
      </div>
      {editing && <EditDecision decision={decision} onClose={() => setEditing(false)} />}
    </li>
  );
}
