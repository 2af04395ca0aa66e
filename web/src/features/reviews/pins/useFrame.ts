import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { newIdempotencyKey } from "@/api/http";
import type { Hit, Note, Order, Question, Report, Spot } from "./protocol";
import { readReport } from "./reports";

const ANSWER_MS = 2000;

interface Shown {
  /** Null until one of its pages has loaded, and once it has left them. */
  page: string | null;
  /** Counts its pages' loads. */
  visit: number;
  spots: Spot[];
}

const NOTHING: Shown = { page: null, visit: 0, spots: [] };

/** The line to a prototype. What it says is only ever drawn, or answers a question just put. */
export function useFrame(
  frame: RefObject<HTMLIFrameElement | null>,
  pages: string[],
  onNote: (note: Note) => void,
) {
  const [shown, setShown] = useState(NOTHING);
  const waiting = useRef(new Map<string, (hit: Hit | null) => void>());

  function take(report: Report) {
    if (report.type === "hit") waiting.current.get(report.id)?.(report.hit);
    if (report.type === "note") onNote(report.note);
    if (report.type === "spots") setShown((last) => ({ ...last, spots: report.spots }));
    if (report.type === "here") {
      setShown(({ visit }) => ({ page: report.page, visit: visit + 1, spots: [] }));
    }
  }

  const onMessage = useEffectEvent(({ source, data }: MessageEvent) => {
    const report = source && source === frame.current?.contentWindow && readReport(data, pages);
    if (report) take(report);
  });
  useEffect(() => {
    window.addEventListener("message", onMessage);
    return () => window.removeEventListener("message", onMessage);
  }, []);

  // A page without an origin cannot be addressed by one.
  const tell = (order: Order) => frame.current?.contentWindow?.postMessage(order, "*");

  /** Null if it keeps silent, so that it cannot choose the moment at which something opens. */
  function ask(question: Question): Promise<Hit | null> {
    const id = newIdempotencyKey();
    return new Promise<Hit | null>((resolve) => {
      waiting.current.set(id, resolve);
      setTimeout(resolve, ANSWER_MS, null);
      tell({ ...question, id });
    }).finally(() => waiting.current.delete(id));
  }

  const forget = () => setShown(({ visit }) => ({ ...NOTHING, visit }));
  return { ...shown, tell, ask, forget };
}
