import fc from "fast-check";
import { expect, test } from "vitest";
import { spellHidden, splitHidden } from "./hidden";

test.each([
  ["invoice\u202efdp.exe", "invoice[U+202E]fdp.exe"],
  ["pay\u200bpal", "pay[U+200B]pal"],
  ["a\u00a0b\u3164", "a[U+00A0]b[U+3164]"],
  ["ok\u{e0041}", "ok[U+E0041]"],
  ["safe\rrm\u001b", "safe[U+000D]rm[U+001B]"],
  ["😀\ufe01", "😀[U+FE01]"],
])("hidden characters are spelled out in %j", (text, spelled) => {
  expect(spellHidden(text)).toBe(spelled);
});

test.each(["one\r\ntwo\n\tthree", "שלום 日本語 café", "👩‍👩‍👧 ❤️"])("%j hides nothing", (text) => {
  expect(spellHidden(text)).toBe(text);
});

test("splitting loses nothing, and leaves no direction control unmarked", () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary", maxLength: 2 }),
    fc.constantFrom("\u202e", "\u2066", "\u200d", "👩"),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const pieces = splitHidden(text).map((piece) => piece.text);
      expect(pieces.join("")).toBe(text);
      expect(spellHidden(text)).not.toMatch(/\p{Bidi_Control}/u);
    }),
  );
});
