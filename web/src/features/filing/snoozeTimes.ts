const MORNING = 8;
const EVENING = 18;
const [MONDAY, SATURDAY] = [1, 6];

/** The times on offer, by the local calendar, soonest first and no two alike. */
export function snoozeTimes(now: Date): { name: string; at: Date }[] {
  const on = (days: number, hour: number) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, hour);
  const daysTo = (weekday: number) => (weekday - now.getDay() + 7) % 7 || 7;
  return [
    { name: "In an hour", at: new Date(now.getTime() + 3_600_000) },
    now.getHours() < EVENING - 1 && { name: "This evening", at: on(0, EVENING) },
    { name: "Tomorrow", at: on(1, MORNING) },
    daysTo(SATURDAY) > 1 &&
      daysTo(SATURDAY) < 6 && { name: "This weekend", at: on(daysTo(SATURDAY), MORNING) },
    { name: "Next week", at: on(daysTo(MONDAY) === 1 ? 8 : daysTo(MONDAY), MORNING) },
  ].filter((time) => time !== false);
}

/** As a `datetime-local` field has it. */
export function fieldValue(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function dayAndTime(time: Date): string {
  return time.toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: time.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
