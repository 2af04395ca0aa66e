import fc from "fast-check";
import { expect, test } from "vitest";
import { lineRuns, type Run } from "./lineDiff";

const texts = fc.array(fc.constantFrom("a", "b c", " ", "\n", "\r\n")).map((all) => all.join(""));

function side(runs: Run[], without: Run["kind"]): string {
  return runs.flatMap(({ kind, lines }) => (kind === without ? [] : lines)).join("");
}

test("a diff holds all of both texts", () => {
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const runs = lineRuns(before, after);
      expect([side(runs, "added"), side(runs, "removed")]).toEqual([before, after]);
    }),
  );
});

test("too many changes become one replacement, between what is common", () => {
  const numbered = (word: string) => Array.from({ length: 2000 }, (_, n) => `${word}${n}\n`);
  const framed = (word: string) => `top\n${numbered(word).join("")}end`;

  const runs = lineRuns(framed("old"), framed("new"));

  expect(runs.map(({ kind, start, lines }) => [kind, start, lines.length])).toEqual([
    ["same", 1, 1],
    ["removed", 2, 2000],
    ["added", 2, 2000],
    ["same", 2002, 1],
  ]);
});
