import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { fetchSpan, type Span } from "@/api/entries";
import type { Entry } from "@/api/types";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/Toast";
import css from "./Gap.module.css";

const AT_A_TIME = 100;

interface Props {
  threadId: string;
  missing: Span;
  onLoaded(entries: Entry[]): void;
}

/** Stands for entries that are not loaded, and loads them from either end. */
export function Gap({ threadId, missing: { from, to }, onLoaded }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const count = to - from + 1;

  const load = useMutation({
    mutationFn: (end: "start" | "end") =>
      fetchSpan(
        threadId,
        end === "start"
          ? { from, to: Math.min(to, from + AT_A_TIME - 1) }
          : { from: Math.max(from, to - AT_A_TIME + 1), to },
      ),
    onSuccess(entries, end) {
      const scroller = element.current?.closest<HTMLElement>("[data-scroller]");
      if (!scroller) return;
      const { scrollTop, scrollHeight } = scroller;
      flushSync(() => onLoaded(entries));
      // What the person was reading stays where it is, and the arrow keys go on from there.
      scroller.scrollTop = scrollTop + (end === "end" ? scroller.scrollHeight - scrollHeight : 0);
      scroller.focus({ preventScroll: true });
    },
    onError: toastError,
  });

  return (
    <div ref={element} className={css.gap}>
      {count > AT_A_TIME && (
        <Button look="link" busy={load.isPending} onClick={() => load.mutate("start")}>
          {from === 1 ? "Show the start" : "Show later"}
        </Button>
      )}
      <span className="soft">{count.toLocaleString("en")} more</span>
      <Button look="link" busy={load.isPending} onClick={() => load.mutate("end")}>
        Show earlier
      </Button>
    </div>
  );
}
