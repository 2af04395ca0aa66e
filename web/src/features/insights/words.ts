import type { Numbers } from "@/api/stats";
import { dollars } from "@/lib/format";

export const NO_DATA = "no data";

const UNITS = [
  ["d", 86400],
  ["h", 3600],
  ["min", 60],
] as const;

const dayFormat = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});

export const count = (value: number) => value.toLocaleString("en");
export const outOf = (part: number, whole: number) => `${count(part)} of ${count(whole)}`;
export const money = (cost: Numbers["cost"]) => (cost === null ? NO_DATA : dollars(cost));

/** A date of the calendar, which is the same in every time zone. */
export const shortDay = (date: string) => dayFormat.format(new Date(date));

/** Rounding never turns "nearly all" into "all", or "a few" into "none". */
export function percent(share: number | null): string {
  if (share === null) return NO_DATA;
  return `${Math.min(Math.max(Math.round(share * 100), share > 0 ? 1 : 0), share < 1 ? 99 : 100)}%`;
}

export function duration(seconds: number | null): string {
  if (seconds === null) return NO_DATA;
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? ["s", 1];
  return `${Number((seconds / size).toFixed(1))} ${unit}`;
}
