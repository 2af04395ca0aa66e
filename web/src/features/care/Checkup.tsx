import { type Finding, useCheckup } from "@/api/care";
import css from "@/features/settings/settings.module.css";
import { plural } from "@/lib/format";
import { Badge, type Label } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { ErrorNotice } from "@/ui/Notice";
import { Sentence } from "@/ui/Sentence";

const STATES: Record<Finding["state"], Label> = {
  failed: { text: "Failed", tone: "red" },
  warning: { text: "Warning", tone: "amber" },
  ok: { text: "Fine", tone: "green" },
};

export function Checkup() {
  const check = useCheckup();
  const items = check.data?.items;
  const having = (state: string) => items?.filter((each) => each.state === state) ?? [];
  return (
    <section className="stack" aria-label="Check-up">
      <div>
        <h2>Check-up</h2>
        <p className="soft">
          Looks at the data folder, the database, the model, each tool server and the sandbox. It
          sends the model one small request.
        </p>
      </div>
      <div className="cluster">
        <Button busy={check.isPending} onClick={() => check.mutate()}>
          Check
        </Button>
        <span role="status" className="soft">
          {items &&
            `${plural(having("failed").length, "failure")}, ${plural(having("warning").length, "warning")}`}
        </span>
      </div>
      <ErrorNotice error={check.error} />
      {items && (
        <ul className={css.list}>
          {Object.keys(STATES)
            .flatMap(having)
            .map(({ area, name, state, found, mend }) => (
              <li key={`${area} ${name}`} className={css.destination}>
                <p className="cluster">
                  <strong>
                    <Exact>{area === "server" ? `Tool server ${name}` : name}</Exact>
                  </strong>{" "}
                  <Badge tone={STATES[state].tone}>{STATES[state].text}</Badge>
                </p>
                <p className={mend ? undefined : "soft"}>
                  <Sentence>{mend ? `${found} ${mend}` : found}</Sentence>
                </p>
              </li>
            ))}
        </ul>
      )}
    </section>
  );
}
