import { Drama } from "lucide-react";
import { useScripted } from "@/api/access";
import { Badge } from "@/ui/Badge";
import css from "./Scripted.module.css";

/** Above every page of the demo, so that nobody takes the script for a model. */
export function ScriptedBanner() {
  return (
    useScripted() && (
      <aside className={css.banner} aria-label="Demo">
        <Drama size={15} />
        <p>
          <strong>Demo: the model is scripted.</strong> Nothing is kept.
          <span className={css.more}> Edit, approve and reject as you like.</span>
        </p>
      </aside>
    )
  );
}

/** Beside the agent's name. */
export function ScriptedMark() {
  return useScripted() && <Badge>Scripted</Badge>;
}
