import { useSignIn } from "@/api/servers";
import { SUBMIT_KEYS } from "@/lib/keys";
import { useMe, useNameOf } from "@/people";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { Card, type CardProps } from "./Card";
import { useDecide } from "./useDecide";

export function SignInCard({ ask, thread, alone }: CardProps) {
  const { decide, busy, error } = useDecide(ask, thread, alone);
  const signIn = useSignIn(ask.server ?? "");
  const mine = useMe().id === thread.acts_for_id;
  const whose = useNameOf()(thread.acts_for_id);
  const submit = () => !mine || signIn.isPending || signIn.mutate();
  const picks = ask.options.map(({ label }) => label);

  const buttons = (
    <>
      {mine && (
        <Button look="primary" keys={SUBMIT_KEYS} busy={signIn.isPending} onClick={submit}>
          Sign in
        </Button>
      )}
      <Button busy={busy} onClick={() => decide({ decision: "reject" })}>
        Decline
      </Button>
      <Button look="quiet" busy={busy} onClick={() => decide({ decision: "respond", picks })}>
        Try again
      </Button>
    </>
  );

  return (
    <Card {...{ ask, alone, buttons }} error={signIn.error ?? error} onSubmit={submit}>
      <p>
        <Exact>
          {mine ? ask.why : `This call goes with ${whose}’s sign-in, and waits for it.`}
        </Exact>
      </p>
    </Card>
  );
}
