import { useMutation } from "@tanstack/react-query";
import { type Automation, pauseAutomation, takeOverAutomation } from "@/api/automations";
import { can, useCan, usePeople } from "@/people";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/Toast";
import { revealSecret } from "./Webhook";

/** What can be done with an automation that runs as someone else. */
export function OthersActions({ automation }: { automation: Automation }) {
  const { id, owner_id, owner_name, paused } = automation;
  const isAdmin = useCan("administer");
  const owner = usePeople().find((each) => each.id === owner_id);
  const orphaned = owner && (owner.removed_at !== null || !can(owner, "work"));
  const pause = useMutation({ mutationFn: () => pauseAutomation(id), onError: toastError });
  const takeOver = useMutation({
    mutationFn: () => takeOverAutomation(id).then(revealSecret),
    onError: toastError,
  });

  return (
    <div className="cluster">
      {isAdmin && !paused && (
        <Button busy={pause.isPending} onClick={() => pause.mutate()}>
          Pause
        </Button>
      )}
      {isAdmin && orphaned && (
        <Button look="primary" busy={takeOver.isPending} onClick={() => takeOver.mutate()}>
          Take over
        </Button>
      )}
      <p className="soft">
        {orphaned
          ? `${owner_name} can no longer run it. An admin can take it over, and it then runs as them.`
          : `It runs as ${owner_name}, so only they can change it or start it.`}
      </p>
    </div>
  );
}
