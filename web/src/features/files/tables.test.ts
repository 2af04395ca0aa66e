import { expect, test } from "vitest";
import { parseRows, splitSheets } from "./tables";

test("the delimiter is the one that the first line uses outside quotes", () => {
  expect(parseRows('"a,b,c";d\n1,5;2')).toEqual([
    ["a,b,c", "d"],
    ["1,5", "2"],
  ]);
});

test("a heading inside a cell starts no sheet", () => {
  expect(splitSheets('## One\n"x\n## y",2\n\n## Two\n3')).toEqual([
    { name: "One", csv: '"x\n## y",2' },
    { name: "Two", csv: "3" },
  ]);
});
