import { useSyncExternalStore } from "react";
import * as storage from "@/lib/storage";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

// public/theme.js reads the same key as the page loads.
const KEY = "theme";

export function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  storage.write(KEY, theme === "system" ? null : theme);
}

export function useTheme(): Theme {
  const stored = useSyncExternalStore(storage.subscribe, () => storage.read(KEY));
  return THEMES.find((theme) => theme === stored) ?? "system";
}
