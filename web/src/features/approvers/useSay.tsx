import { useState } from "react";
import type { Ask } from "@/api/types";
import { useMe } from "@/people";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";

/** What say the person has in a call that needs certain people's approval. */
export function useSay(ask: Ask, onSeen: () => void) {
  const me = useMe();
  const [seen, see] = useState(ask.digest);
  const { approving } = ask;
  const isMe = ({ id }: { id: string }) => id === me.id;
  const counts = !approving || approving.open_to.some(isMe);
  const given = Boolean(approving?.given.some(isMe));
  // The card follows someone else's edit at once, so a click meant for the old call must not land.
  const unseen = seen !== ask.digest && !given;

  function acknowledge() {
    see(ask.digest);
    onSeen();
  }

  return {
    mayApprove: counts && !unseen,
    /** Whoever the rules name may edit, also once their part is done. The server knows who. */
    mayEdit: !unseen && !approving?.problem,
    given: given && !counts,
    warning: unseen && (
      <Notice tone="amber" actions={<Button onClick={acknowledge}>I have read the change</Button>}>
        {`${approving?.edit?.by} edited this while you had it open.`}
      </Notice>
    ),
  };
}
