import { useState } from "react";
import { type OidcProvider, type OidcSetup, removeOidc, unlinkAccount, useOidc } from "@/api/oidc";
import { plural } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Copyable } from "@/ui/Copyable";
import { Fact, Facts } from "@/ui/Facts";
import { FormDialog } from "@/ui/FormDialog";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { Time } from "@/ui/Time";
import css from "./oidc.module.css";
import { ProviderDialog } from "./ProviderDialog";

export default function OidcPage() {
  const query = useOidc();
  return (
    <Page title="Single sign-on" detail="Signing in through an OpenID Connect provider">
      {query.data ? <Setup {...query.data} /> : <NotLoaded what="the provider" query={query} />}
    </Page>
  );
}

function Setup({ provider, redirect_uri, accounts }: OidcSetup) {
  const [dialog, setDialog] = useState<"set" | "remove" | null>(null);
  const close = () => setDialog(null);
  return (
    <>
      <section className="stack" aria-label="Provider">
        {provider ? (
          <Chosen {...provider} />
        ) : (
          <p>
            No provider is set up. Register Laterbox with yours as a web application, under this
            address. Then enter what it gives you.
          </p>
        )}
        <Copyable name="Redirect address">{redirect_uri}</Copyable>
        <div className="cluster">
          <Button look="primary" onClick={() => setDialog("set")}>
            {provider ? "Change" : "Set up a provider"}
          </Button>
          {provider && <Button onClick={() => setDialog("remove")}>Turn off</Button>}
        </div>
      </section>
      {accounts.length > 0 && (
        <section className="stack" aria-label="Linked accounts">
          <h2>Linked accounts</h2>
          <ul className={css.list}>
            {accounts.map((account) => (
              <Account key={account.person_id} {...account} />
            ))}
          </ul>
        </section>
      )}
      {dialog === "set" && <ProviderDialog saved={provider} onClose={close} />}
      {dialog === "remove" && (
        <FormDialog
          title="Turn single sign-on off?"
          action="Turn off"
          danger
          onSubmit={removeOidc}
          onClose={close}
        >
          <p>The client’s secret is forgotten. Those who are signed in stay so until their end.</p>
        </FormDialog>
      )}
    </>
  );
}

function Chosen({ issuer, client_id, has_secret, label, ...who }: OidcProvider) {
  return (
    <Facts>
      <Fact name="Issuer">
        <code>{issuer}</code>
      </Fact>
      <Fact name="Client">
        <code>{client_id}</code>, {has_secret ? "with" : "without"} a secret
      </Fact>
      <Fact name="Button">Sign in with {label}</Fact>
      <Fact name="Who gets in">
        People whose email address an admin has entered
        {who.newcomer_role && `, and as ${who.newcomer_role} anyone at ${who.domains.join(", ")}`}
      </Fact>
      <Fact name="For">{plural(who.hours, "hour")}</Fact>
    </Facts>
  );
}

function Account({ person_id, name, last_used_at }: OidcSetup["accounts"][number]) {
  const [asking, setAsking] = useState(false);
  return (
    <li className={css.account}>
      <span>
        <strong>{name}</strong>
        <span className="soft">
          Last signed in <Time at={last_used_at} as="moment" />
        </span>
      </span>
      <Button aria-label={`Unlink ${name}`} onClick={() => setAsking(true)}>
        Unlink
      </Button>
      {asking && (
        <FormDialog
          title={`Unlink ${name}?`}
          action="Unlink"
          onSubmit={() => unlinkAccount(person_id)}
          onClose={() => setAsking(false)}
        >
          <p>
            Their browsers are signed out, and the next account that comes with their email address
            becomes theirs. To keep them out, remove them instead.
          </p>
        </FormDialog>
      )}
    </li>
  );
}
