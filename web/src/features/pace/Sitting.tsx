import { Coffee } from "lucide-react";
import { useEffect, useState } from "react";
import { takeSittingNotice, useSitting } from "@/api/pace";
import { plural } from "@/lib/format";
import { Button } from "@/ui/Button";
import css from "./pace.module.css";

export function SittingMeter() {
  const sitting = useSitting().data;
  if (!sitting?.started_at) return null;
  const { decisions, lines, minutes, share } = sitting;
  return (
    <div className={css.sitting} title={`${plural(minutes, "minute")} so far`}>
      <p>
        This sitting: {plural(decisions, "decision")}, <span>{plural(lines, "line")}</span>
      </p>
      <progress aria-label="Share of the review budget used" value={Math.min(share, 1)} />
    </div>
  );
}

/** It stands below the panes, so that no row moves under the pointer when it comes. */
export function SittingNotice() {
  const due = useSitting().data?.notice;
  const [shown, setShown] = useState<string | null>(null);

  useEffect(() => {
    if (!due) return;
    // It is said once, so a page that nobody is looking at leaves it for another.
    function take() {
      if (document.hidden || !document.hasFocus()) return;
      takeSittingNotice().then(
        (notice) => notice && setShown(notice),
        // It is then still on the server, for the next try.
        () => undefined,
      );
    }
    take();
    window.addEventListener("focus", take);
    return () => window.removeEventListener("focus", take);
  }, [due]);

  return (
    <div aria-live="polite">
      {shown && (
        <aside className={css.notice} aria-label="Review budget">
          <Coffee size={16} />
          <p>{shown}</p>
          <Button look="quiet" onClick={() => setShown(null)}>
            Got it
          </Button>
        </aside>
      )}
    </div>
  );
}
