import { expect, test } from "vitest";
import type { Occurrence } from "@/api/automations";
import { lateness } from "./words";

test.each([
  ["done", "2030-01-01T09:01:59Z", null],
  ["done", "2030-01-01T10:30:00Z", "90 minutes late"],
  ["failed", "2030-01-01T14:10:00Z", "5 hours late"],
  ["quiet", "2030-01-04T09:00:00Z", "3 days late"],
  ["missed", "2030-01-04T09:00:00Z", null],
])("%s, due at nine and recorded at %s: %s", (outcome, created_at, words) => {
  const occurrence = { outcome, created_at, due_at: "2030-01-01T09:00:00Z" } as Occurrence;
  expect(lateness(occurrence)).toBe(words);
});
