import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import type { Ask, Thread } from "@/api/types";
import type { Outbox } from "@/features/compose/useOutbox";
import { useLoaded } from "@/lib/loaded";
import { BESIDE_ID, useOpenReview } from "./address";

const loadPanel = () => import("./Panel");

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
  const Panel = useLoaded(loadPanel, id !== null);
  if (!id || !slot || !Panel) return null;
  return createPortal(<Panel {...props} id={id} />, slot);
}
