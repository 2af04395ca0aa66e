import { expect, test } from "vitest";
import { blankSchedule, fromTiming, lacking, type Schedule, toTiming } from "./schedule";

const read = (cron: string) => fromTiming({ cron, at: null, timezone: "UTC" });

test.each<[string, Partial<Schedule>]>([
  ["15 * * * *", { repeat: "hourly", minute: "15" }],
  ["0 0 * * *", { repeat: "daily", time: "00:00" }],
  ["30 07 * * mon-fri", { repeat: "weekdays", time: "07:30" }],
  ["5 23 * * 6-7,WED", { repeat: "weekly", time: "23:05", days: [0, 3, 6] }],
  ["0 9 L * *", { repeat: "monthly", dayOfMonth: "L" }],
])("%s reopens as its preset", (cron, preset) => {
  expect(read(cron)).toMatchObject(preset);
});

test.each([
  "*/5 * * * *",
  "0 * * * 1",
  "0 9 1 * 1",
  "0 9 1 1 *",
  "0 9 * * 5L",
  "0 9 * * 1#2",
  "0 9 * * 1-5/2",
  "0 9,17 * * *",
])("%s stays as it was written", (cron) => {
  expect(read(cron).repeat).toBe("cron");
  expect(toTiming(read(cron)).cron).toBe(cron);
});

test("every choice of days comes back as it was", () => {
  for (let bits = 0; bits < 128; bits++) {
    const days = [0, 1, 2, 3, 4, 5, 6].filter((day) => bits & (1 << day));
    const schedule: Schedule = { ...blankSchedule("UTC"), repeat: "weekly", days };
    if (bits === 0) expect(lacking(schedule)).toBe("Choose at least one day.");
    else expect(fromTiming(toTiming(schedule)).days).toEqual(days);
  }
});

test("one time is shown on the clocks of its own zone", () => {
  const timing = { cron: null, at: "2030-06-30T15:00:00Z", timezone: "Asia/Tokyo" };
  expect(fromTiming(timing).at).toBe("2030-07-01T00:00");
});
