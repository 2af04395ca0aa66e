import { expect, test } from "vitest";
import { age, dollars, humanize, shellLine } from "./format";

test.each([
  [-5, "now"],
  [59, "now"],
  [240, "4 min"],
  [7200, "2 h"],
  [3 * 86_400, "3 d"],
])("%i seconds ago is %s", (seconds, label) => {
  const then = "2026-03-01T12:00:00Z";
  expect(age(then, Date.parse(then) + seconds * 1000)).toBe(label);
});

test("a small cost is not shown as free", () => {
  expect([0, 0.0004, 1.239].map(dollars)).toEqual(["$0.00", "under $0.01", "$1.24"]);
});

test("argument names become words", () => {
  const names = ["dryRun", "reply_to", "baseURL", "_id"];
  expect(names.map(humanize)).toEqual(["Dry run", "Reply to", "BaseURL", "_id"]);
});

test("a command shows where each argument ends", () => {
  expect(shellLine(["sh", "-c", "a; b", "", "it's"])).toBe("sh -c 'a; b' '' 'it'\\''s'");
});
