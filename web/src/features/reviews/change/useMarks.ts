import { useMemo, useRef, useState } from "react";
import { type FileProgress, type Progress, type Review, useMarkFiles } from "@/api/reviews";
import { toastError } from "@/ui/Toast";

export type Marks = ReturnType<typeof useMarks>;

/** The server's progress, with the marks that are still on their way to it. */
export function useMarks(review: Review, saved: Progress) {
  const send = useMarkFiles(review).mutateAsync;
  const [pending, setPending] = useState<{ paths: string[]; reviewed: boolean }[]>([]);
  const last = useRef<Promise<unknown>>(Promise.resolve());

  const progress = useMemo(() => {
    const files = new Map<string, FileProgress>(saved.files.map((file) => [file.path, file]));
    for (const { paths, reviewed } of pending) {
      for (const path of paths)
        files.set(path, { path, state: reviewed ? "reviewed" : "unread", seen: [] });
    }
    return files;
  }, [saved, pending]);

  function mark(paths: string[], reviewed: boolean) {
    const marks = { paths, reviewed };
    setPending((all) => [...all, marks]);
    // One after the other, or a mark could overtake its own undoing.
    last.current = last.current
      .then(() => send(marks))
      .catch(toastError)
      .finally(() => setPending((all) => all.filter((each) => each !== marks)));
  }

  const isReviewed = (path: string) => progress.get(path)?.state === "reviewed";
  return { progress, mark, isReviewed };
}
