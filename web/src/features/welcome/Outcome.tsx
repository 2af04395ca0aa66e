import { TrialReport } from "@/features/models/TrialReport";
import { Button } from "@/ui/Button";
import { ErrorNotice } from "@/ui/Notice";
import type { useConnect } from "./useConnect";

/** How the test went. A model that only talks is of some use, so it may still be taken. */
export function Outcome({ connect }: { connect: ReturnType<typeof useConnect> }) {
  const result = connect.trial.data;
  return (
    <>
      <TrialReport trial={connect.trial} />
      {result?.answered && !result.used_tool && (
        <div className="cluster">
          <Button busy={connect.busy} onClick={() => connect.accept(result)}>
            Use it anyway
          </Button>
        </div>
      )}
      <ErrorNotice error={connect.error} />
    </>
  );
}
