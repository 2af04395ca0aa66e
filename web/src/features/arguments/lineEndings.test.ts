import fc from "fast-check";
import { expect, test } from "vitest";
import { applyTyping, asShown } from "./lineEndings";

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units) });

test("the field goes on showing exactly what was typed", () => {
  fc.assert(
    fc.property(textOf("a", "b", "\r", "\n", "\r\n"), textOf("a", "b", "\n"), (text, typed) => {
      expect(asShown(applyTyping(text, typed))).toBe(typed);
    }),
  );
});

test("typing changes no line ending elsewhere", () => {
  const line = textOf("a", "\n", "\r\n", "\ra");
  fc.assert(
    fc.property(line, line, (head, tail) => {
      expect(applyTyping(head + tail, `${asShown(head)}X${asShown(tail)}`)).toBe(`${head}X${tail}`);
    }),
  );
});

test("a new line ends as most of the others do", () => {
  expect(applyTyping("a\r\nb\r\n", "a\nb\nc\n")).toBe("a\r\nb\r\nc\r\n");
  expect(applyTyping("a\nb\nc\r\n", "a\nb\nc\nd\n")).toBe("a\nb\nc\r\nd\n");
});
