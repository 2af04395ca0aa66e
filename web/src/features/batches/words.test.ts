import { expect, test } from "vitest";
import { runsOf, usualWords } from "./words";

test("only the words that most rows lack stand out, and nothing is left out", () => {
  const texts = [
    "Pay 10 to a@example.com",
    "Pay 20 to a@example.com",
    "Pay it all to a@examp1e.com\n",
  ];
  const usual = usualWords(texts);
  const runs = texts.map((text) => runsOf(text, usual));
  expect(runs.map((each) => each.map(({ text }) => text).join(""))).toEqual(texts);
  expect(runs.map((each) => each.filter(({ differs }) => differs).map(({ text }) => text))).toEqual(
    [["10"], ["20"], ["it all", "examp1e", "\n"]],
  );
});
