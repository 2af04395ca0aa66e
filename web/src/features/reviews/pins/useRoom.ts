import { useCallback, useState } from "react";

/** The size of the element that is given the returned ref. */
export function useRoom() {
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setRoom({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [room, ref] as const;
}
