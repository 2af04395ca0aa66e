import type { Ask } from "@/api/types";
import type { Outbox } from "@/features/compose/useOutbox";
import { Only } from "@/people";
import { Button } from "@/ui/Button";

interface Props {
  ask: Ask;
  outbox: Outbox;
  /** Approving is the main thing to do only where the review itself is in view. */
  main: boolean;
}

/** Each sends all that is staged, too. */
export function Verdicts({ ask, outbox, main }: Props) {
  const state = { disabled: !outbox.mayDecide, busy: outbox.sending };
  return (
    <Only who="work">
      <Button {...state} onClick={() => outbox.decide(ask, "reject")}>
        Ask for changes
      </Button>
      <Button
        {...state}
        look={main ? "primary" : "plain"}
        onClick={() => outbox.decide(ask, "approve")}
      >
        Approve
      </Button>
    </Only>
  );
}
