import { useCallback, useState } from "react";
import type { FileDiff } from "@/api/reviews";
import type { Line } from "./lines";
import type { Marks } from "./useMarks";

/** Which files are open, and which unchanged lines have been asked for. */
export function useFolds(progress: Marks["progress"]) {
  // A choice lapses when its file is marked or unmarked, here or elsewhere.
  const [choices, setChoices] = useState(new Map<string, { open: boolean; reviewed: boolean }>());
  const [unfolded, setUnfolded] = useState<ReadonlySet<string>>(new Set());

  const isOpen = useCallback(
    ({ path, generated }: FileDiff) => {
      const reviewed = progress.get(path)?.state === "reviewed";
      const choice = choices.get(path);
      return choice?.reviewed === reviewed ? choice.open : !reviewed && !generated;
    },
    [choices, progress],
  );

  function toggle(file: FileDiff) {
    const reviewed = progress.get(file.path)?.state === "reviewed";
    setChoices(new Map(choices).set(file.path, { open: !isOpen(file), reviewed }));
  }

  function unfold(lines: Line[]) {
    setUnfolded(new Set([...unfolded, ...lines.map(({ key }) => key)]));
  }

  return { isOpen, unfolded, toggle, unfold };
}
