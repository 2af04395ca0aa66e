import { lazy, Suspense, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import type { Ask, Thread } from "@/api/types";
import type { Outbox } from "@/features/compose/useOutbox";
import { BESIDE_ID, useOpenReview } from "./address";

const Panel = lazy(() => import("./Panel"));

export interface BesideProps {
  thread: Thread;
  asks: Ask[];
  outbox: Outbox;
}

/** The review that the address names. It shares the thread's Send, but is drawn outside it. */
export function Beside(props: BesideProps) {
  const [id] = useOpenReview();
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  useEffect(() => setSlot(document.getElementById(BESIDE_ID)), []);
  if (!id || !slot) return null;
  return createPortal(
    <Suspense>
      <Panel {...props} id={id} />
    </Suspense>,
    slot,
  );
}
