/** A schedule as the form holds it, to and from a cron line. */

import type { Timing } from "@/api/automations";

export type Repeat =
  "hourly" | "daily" | "weekdays" | "weekly" | "monthly" | "once" | "cron" | "none";

/** It has the fields of every kind, so that trying another kind loses nothing. */
export interface Schedule {
  repeat: Repeat;
  minute: string;
  /** "09:00". */
  time: string;
  /** As in cron: 0 is Sunday. */
  days: number[];
  /** "1" to "31", or "L" for the last. */
  dayOfMonth: string;
  /** "2030-01-31T09:00", on the clocks of `timezone`. */
  at: string;
  cron: string;
  timezone: string;
}

const DAY_NAMES = ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];
const PRESET = /^([0-5]?\d) (\*|[01]?\d|2[0-3]) (\*|L|[1-9]|[12]\d|3[01]) \* (\S+)$/;

export function blankSchedule(timezone: string): Schedule {
  const blank = { minute: "0", time: "09:00", days: [1], dayOfMonth: "1", at: "", cron: "" };
  return { ...blank, repeat: "daily", timezone };
}

/** What must still be filled in, if anything. */
export function lacking(schedule: Schedule): string | null {
  const { repeat, minute, time, days, at, cron, timezone } = schedule;
  if (repeat === "none") return null;
  if (!timezone.trim()) return "Choose a time zone.";
  if (repeat === "hourly") return /^[0-5]?\d$/.test(minute) ? null : "Give a minute from 0 to 59.";
  if (repeat === "once") return at ? null : "Choose a date and a time.";
  if (repeat === "cron") return cron.trim() ? null : "Write a cron line.";
  if (repeat === "weekly" && days.length === 0) return "Choose at least one day.";
  return time ? null : "Choose a time.";
}

export function toTiming(schedule: Schedule): Timing {
  const { repeat, minute, time, days, dayOfMonth, at, cron, timezone } = schedule;
  const clock = time.split(":").slice(0, 2).map(Number).reverse().join(" ");
  const lines = {
    hourly: `${Number(minute)} * * * *`,
    daily: `${clock} * * *`,
    weekdays: `${clock} * * 1-5`,
    weekly: `${clock} * * ${days.toSorted().join(",")}`,
    monthly: `${clock} ${dayOfMonth} * *`,
    cron: cron.trim(),
    once: null,
    none: null,
  };
  return { cron: lines[repeat], at: repeat === "once" ? at : null, timezone: timezone.trim() };
}

export function fromTiming({ cron, at, timezone }: Timing): Schedule {
  const blank = blankSchedule(timezone);
  if (at) return { ...blank, repeat: "once", at: onTheClocks(at, timezone) };
  return cron ? { ...blank, repeat: "cron", cron, ...preset(cron) } : { ...blank, repeat: "none" };
}

function preset(cron: string): Partial<Schedule> | null {
  const [, minute, hour, dayOfMonth, weekdays] = PRESET.exec(cron.toUpperCase()) ?? [];
  if (!minute || !hour || !dayOfMonth || !weekdays) return null;
  if (hour === "*") {
    return dayOfMonth === "*" && weekdays === "*" ? { repeat: "hourly", minute } : null;
  }
  const time = `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}`;
  if (weekdays === "*") {
    return dayOfMonth === "*" ? { repeat: "daily", time } : { repeat: "monthly", time, dayOfMonth };
  }
  const days = dayOfMonth === "*" ? readDays(weekdays) : null;
  return days && { repeat: days.join() === "1,2,3,4,5" ? "weekdays" : "weekly", time, days };
}

function readDays(field: string): number[] | null {
  const days = new Set<number>();
  for (const part of field.split(",")) {
    const ends = part
      .split("-")
      .map((end) => (/^[0-7]$/.test(end) ? +end : DAY_NAMES.indexOf(end)));
    const [first = -1, last = first] = ends;
    if (ends.length > 2 || first < 0 || last < first) return null;
    for (let day = first; day <= last; day++) days.add(day % 7);
  }
  return [...days].sort();
}

function onTheClocks(time: string, timeZone: string): string {
  try {
    // Swedish dates are written as in ISO 8601.
    return new Date(time).toLocaleString("sv-SE", { timeZone }).replace(" ", "T").slice(0, 16);
  } catch {
    // The server knows a zone that this browser does not.
    return "";
  }
}
