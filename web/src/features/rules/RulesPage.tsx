import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { useCan } from "@/people";
import { Button } from "@/ui/Button";
import { Page } from "@/ui/Pane";
import rows from "@/ui/rows.module.css";
import { AddGrant, TryRule } from "./ByHand";
import { Grants } from "./Grants";
import { Policy, usePolicyDraft } from "./Policy";
import { Suggestions } from "./Suggestions";

export default function RulesPage() {
  const [dialog, setDialog] = useState<"grant" | "rule" | null>(null);
  const { draft, edit } = usePolicyDraft();
  const [works, administers] = [useCan("work"), useCan("administer")];
  const close = () => setDialog(null);
  // One who has followed a grant's name should see it without scrolling.
  const seeksGrant = useSearchParams()[0].has("grant");
  return (
    <Page title="Rules" detail="What runs without asking, and what never runs">
      {works && !seeksGrant && (
        <Part title="Suggestions" about="Worked out from what you approved. No model has a say.">
          <Suggestions />
        </Part>
      )}
      <Part
        title="Grants"
        about="Each allows one tool in one place, until its days or its uses run out."
        actions={works && <Button onClick={() => setDialog("grant")}>Add a grant</Button>}
      >
        <Grants />
      </Part>
      <Part
        title="Standing rules"
        about="From policy.toml. Deny goes first, then ask, then allow and grants."
        actions={
          <>
            {administers && <Button onClick={() => setDialog("rule")}>Try a rule</Button>}
            {administers && !draft.digest && (
              <Button onClick={() => edit()}>Edit policy.toml</Button>
            )}
          </>
        }
      >
        <Policy />
      </Part>
      {dialog === "grant" && <AddGrant onClose={close} />}
      {dialog === "rule" && <TryRule onClose={close} />}
    </Page>
  );
}

function Part(props: { title: string; about: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="stack" aria-label={props.title}>
      <div className={rows.apart}>
        <div>
          <h2>{props.title}</h2>
          <p className="soft">{props.about}</p>
        </div>
        <div className="cluster">{props.actions}</div>
      </div>
      {props.children}
    </section>
  );
}
