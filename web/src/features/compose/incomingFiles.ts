import { type ClipboardEvent, useEffect, useEffectEvent, useState } from "react";

/** The composers on the page. A file dropped anywhere goes to the one that opened last. */
const takers: symbol[] = [];

/** Whether files are being dragged over the page, on their way to this composer. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const me = Symbol();
    takers.push(me);
    function onDrag(event: DragEvent) {
      const { type, dataTransfer, relatedTarget } = event;
      if (takers.at(-1) !== me || !dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(type === "dragover" || (type === "dragleave" && relatedTarget !== null));
      if (type === "drop") take([...dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => {
      listening.abort();
      takers.splice(takers.indexOf(me), 1);
    };
  }, []);

  return dragging;
}

export function pasteFiles(event: ClipboardEvent, onFiles: (files: File[]) => void): void {
  const { files, types } = event.clipboardData;
  // Office programs add a picture of the cells or words that were copied. The words are meant.
  const isText = types.includes("text/html") && types.includes("text/plain");
  if (files.length === 0 || isText) return;
  event.preventDefault();
  onFiles([...files]);
}
