import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { takesKeys } from "@/lib/keys";

const GRABS = 3;

/**
 * A frame can take the focus, and with it the words meant for a field. While a field of the inbox
 * has it, the frame must be out of the person's reach, so that any move there is the frame's own
 * doing and can be undone. Returns whether that is so.
 */
export function useKeptKeyboard(
  frame: RefObject<HTMLIFrameElement | null>,
  onInsisting: () => void,
): boolean {
  const [kept, setKept] = useState(false);
  const insisted = useEffectEvent(onInsisting);
  const [robbed, setRobbed] = useState<{ field: HTMLElement }>();

  // The frame may grab once more before it is taken away, and then takes the focus with it.
  useLayoutEffect(() => robbed?.field.focus({ preventScroll: true }), [robbed]);

  useEffect(() => {
    let field: HTMLElement | null = null;
    let grabs = 0;

    function settle() {
      const active = document.activeElement;
      if (active === frame.current && field?.isConnected) {
        field.focus({ preventScroll: true });
        grabs += 1;
        if (grabs < GRABS) return;
        insisted();
        setRobbed({ field });
        return;
      }
      if (active !== field) grabs = 0;
      const wanted = takesKeys(active) || active?.hasAttribute("data-aiming");
      field = wanted && active instanceof HTMLElement ? active : null;
      setKept(field !== null);
    }
    // Where the focus went is only known afterwards.
    const soon = () => void setTimeout(settle);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("focusin", settle, options);
    for (const type of ["blur", "pointerup", "keyup"]) window.addEventListener(type, soon, options);
    settle();
    return () => listening.abort();
  }, [frame]);

  return kept;
}
