import { useEffect, useState } from "react";

type Load<T> = () => Promise<{ default: T }>;

const loaded = new WeakMap<Load<unknown>, unknown>();

/**
 * A module's default export, once it has arrived. `lazy` would do, but React holds back whatever
 * has suspended for 300 ms, and does so again for each that is nested in it.
 */
export function useLoaded<T>(load: Load<T>, wanted = true): T | undefined {
  const [, settle] = useState<unknown>();
  useEffect(() => {
    if (!wanted) return;
    load().then(
      (module) => {
        loaded.set(load, module.default);
        settle(module);
      },
      // Thrown while rendering, it reaches the nearest error boundary.
      (error) =>
        settle(() => {
          throw error;
        }),
    );
  }, [load, wanted]);
  return loaded.get(load) as T | undefined;
}
