import { type SyntheticEvent, useState } from "react";
import { type GrantOffer, type NewGrant, useGrantOffer, useReplay } from "@/api/rules";
import type { Ask } from "@/api/types";
import { isOutsideTool } from "@/features/arguments/outsideAction";
import { humanize } from "@/lib/format";
import { asText, type JsonObject, member, typeOf } from "@/lib/json";
import { Button } from "@/ui/Button";
import { Dialog, DialogActions } from "@/ui/Dialog";
import { Exact } from "@/ui/Exact";
import { Select } from "@/ui/fields";
import { Labelled } from "@/ui/Labelled";
import { ErrorNotice, Notice } from "@/ui/Notice";
import { NotLoaded } from "@/ui/Placeholder";
import { EndFields, LimitFields, readEnds, UntrustedCheck, USUAL_ENDS } from "./fields";
import { type Limit, NO_LIMIT, type OwnWay, termsOf } from "./limits";
import { LiveReplay } from "./Replayed";
import css from "./rules.module.css";

export interface AllowAgainProps {
  ask: Ask;
  /** The arguments, if the person has changed them. */
  edited: JsonObject | null;
  busy: boolean;
  error: Error | null;
  onGrant(grant: NewGrant): void;
}

type Props = AllowAgainProps & { onClose(): void };

const OWN: Record<string, OwnWay[]> = { string: ["pattern"], number: ["range"] };

export default function AllowAgainDialog(props: Props) {
  const query = useGrantOffer(props.ask.id, props.edited);
  const offer = query.data;
  return (
    <Dialog title="Allow again" wide onClose={props.onClose}>
      {!offer && <NotLoaded what="the ways to allow it" query={query} />}
      {offer?.problem && <Notice tone="amber">{offer.problem}</Notice>}
      {offer?.grant && <Form {...props} offer={offer} first={offer.grant} />}
    </Dialog>
  );
}

function Form(props: Props & { offer: GrantOffer; first: NewGrant }) {
  const { ask, edited, offer, first, busy, error, onGrant, onClose } = props;
  const given = (name: string) => member(edited ?? ask.args, name);
  const [limits, setLimits] = useState(() =>
    offer.arguments.map(({ argument: name, ways, chosen: how }): Limit => {
      return { ...NO_LIMIT, name, ways, how, text: asText(given(name)) };
    }),
  );
  const [scope, setScope] = useState(first.scope);
  const [ends, setEnds] = useState(USUAL_ENDS);
  const [untrusted, setUntrusted] = useState(first.after_untrusted ?? false);
  const terms = termsOf(limits);
  const trial = terms && { tool: first.tool, ...terms, scope, after_untrusted: untrusted };
  const replay = useReplay(trial);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (trial) onGrant({ ...trial, ...readEnds(ends) });
  }

  function chooseScope(index: number) {
    const chosen = offer.scopes[index];
    if (chosen) setScope({ kind: chosen.kind, id: chosen.id });
  }

  return (
    <form className="stack" onSubmit={submit}>
      <p className="soft">
        Later calls of{" "}
        <code>
          <Exact>{first.tool}</Exact>
        </code>{" "}
        run without asking if they keep to all of this, and have no other argument.
      </p>
      {limits.map((limit, index) => (
        <div key={limit.name} className={css.argument}>
          <div>
            <strong>
              <Exact>{humanize(limit.name)}</Exact>
            </strong>
            <p className="soft one-line">
              <Exact>{asText(given(limit.name)).slice(0, 200)}</Exact>
            </p>
          </div>
          <LimitFields
            label={limit.name}
            limit={limit}
            own={OWN[typeOf(given(limit.name))] ?? []}
            onChange={(changed) => setLimits(limits.with(index, changed))}
          />
        </div>
      ))}
      <div className={css.terms}>
        <Labelled label="Where" wide>
          {(id) => (
            <Select
              id={id}
              value={scope.kind}
              onChange={({ target }) => chooseScope(target.selectedIndex)}
            >
              {offer.scopes.map(({ kind, name }) => (
                <option key={kind} value={kind}>
                  {kind === "thread" ? "This thread" : `The ${kind} “${name}”`}
                </option>
              ))}
            </Select>
          )}
        </Labelled>
        <EndFields ends={ends} onChange={setEnds} />
      </div>
      {!isOutsideTool(first.tool) && <UntrustedCheck checked={untrusted} onChange={setUntrusted} />}
      <LiveReplay replay={replay} complete={trial !== null} />
      <ErrorNotice error={error} />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" look="primary" disabled={!trial || !replay.current} busy={busy}>
          {edited ? "Approve edited and allow again" : "Approve and allow again"}
        </Button>
      </DialogActions>
    </form>
  );
}
