import { useState } from "react";
import { Link, Redirect } from "wouter";
import { useScripted } from "@/api/access";
import type { Trial } from "@/api/models";
import { paths } from "@/lib/paths";
import { AgentOffer } from "./AgentOffer";
import { ConnectModel } from "./ConnectModel";
import { DemoOffer } from "./DemoOffer";
import { FirstTask } from "./FirstTask";
import css from "./welcome.module.css";

export function WelcomePage() {
  const [passed, setPassed] = useState<Trial | null>(null);
  if (useScripted()) return <Redirect to={paths.home} replace />;
  return (
    <main className={css.page}>
      <div className={css.column}>
        <header className={css.heading}>
          <h1>Welcome to Laterbox</h1>
          <p>
            Hand a task to an AI agent and walk away. Its results, and whatever needs your approval,
            wait for you here like mail.
          </p>
        </header>
        {passed ? (
          <FirstTask trial={passed} onBack={() => setPassed(null)} />
        ) : (
          <>
            <DemoOffer />
            <AgentOffer />
            <ConnectModel onConnected={setPassed} />
          </>
        )}
        <p className="soft">
          See <Link href={paths.outbound}>what may leave this machine</Link>, or{" "}
          <Link href={paths.home}>skip to the inbox</Link>.
        </p>
      </div>
    </main>
  );
}
