import { type ReactNode, useEffect } from "react";
import { cache } from "@/api/cache";
import { useToken } from "@/api/token";
import { useTitle } from "@/lib/browser";
import { useStore } from "@/lib/store";
import { Identified } from "@/people/Identified";
import { Button } from "@/ui/Button";
import { CodeBlock } from "@/ui/Exact";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Placeholder";
import { link } from "./link";
import { PasteForm } from "./PasteForm";
import { ProviderButton } from "./ProviderButton";
import css from "./SignInGate.module.css";

export function SignInGate({ children }: { children: ReactNode }) {
  const token = useToken();
  const { step } = useStore(link);
  if (step === "redeeming") return <Loading>Signing in…</Loading>;
  return token ? <Identified token={token}>{children}</Identified> : <SignedOut />;
}

function SignedOut() {
  const state = useStore(link);
  useTitle("Sign in to Laterbox");
  useEffect(() => cache.clear(), []);
  return (
    <main className={css.page}>
      <div className={`${css.card} stack`}>
        <img src="/icon.svg" alt="" width={40} height={40} />
        <h1>Sign in to Laterbox</h1>
        {state.step === "failed" && (
          <Notice
            tone="amber"
            actions={state.retry && <Button onClick={state.retry}>Try again</Button>}
          >
            {state.message}
          </Notice>
        )}
        <ProviderButton />
        <p>
          Open the link that an admin sent you. Or run this in a terminal on the computer where
          Laterbox is installed:
        </p>
        <CodeBlock>laterbox</CodeBlock>
        <p className="soft">Each link signs one browser in, and there is no password.</p>
        <PasteForm />
      </div>
    </main>
  );
}
