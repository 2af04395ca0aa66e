import fc from "fast-check";
import { expect, test } from "vitest";
import { snoozeTimes } from "./snoozeTimes";

test("at any moment, each time on offer is later than the one before", () => {
  const moments = fc.date({ min: new Date(2020, 0), max: new Date(2040, 0), noInvalidDate: true });
  fc.assert(
    fc.property(moments, (now) => {
      const times = [now, ...snoozeTimes(now).map(({ at }) => at)].map(Number);
      expect(times).toEqual([...new Set(times)].sort((a, b) => a - b));
    }),
  );
});
