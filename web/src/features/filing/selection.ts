import { createStore } from "@/lib/store";

const NONE: ReadonlySet<string> = new Set();

/** The ids of the ticked threads. While there are any, keys act on them, not on the open one. */
export const selection = createStore(NONE);
export const clearSelection = () => selection.set(NONE);
