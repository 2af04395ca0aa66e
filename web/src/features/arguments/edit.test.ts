import fc from "fast-check";
import { expect, test } from "vitest";
import { member, same } from "@/lib/json";
import { changesBetween, textSpans } from "./changes";
import { type Editing, isValid, setTyped, setValue } from "./edit";

const start = (args: Editing["args"]): Editing => ({ args, typed: {} });
const anyName = fc.oneof(fc.string(), fc.constantFrom("__proto__", "constructor", "0"));
const anyArgs = fc.dictionary(anyName, fc.jsonValue({ maxDepth: 3 }));

test("an edit touches nothing else, and undoing it leaves no change", () => {
  fc.assert(
    fc.property(anyArgs, anyName, fc.jsonValue(), (args, name, value) => {
      const edited = setValue(start(args), [name], value);
      expect(member(edited.args, name)).toBe(value);
      for (const other of Object.keys(args).filter((each) => each !== name)) {
        expect(member(edited.args, other)).toBe(member(args, other));
      }
      expect(changesBetween(args, setValue(edited, [name], member(args, name)).args)).toEqual([]);
    }),
  );
});

test("two values that differ always show a change", () => {
  const small = fc.array(fc.oneof(fc.nat(2), fc.array(fc.nat(1), { maxLength: 2 })));
  const value = fc.oneof(small, fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(value, value, (a, b) => {
      expect(changesBetween(a, b).length === 0).toBe(same(a, b));
    }),
  );
});

test("removing the first of a list is one change", () => {
  const args = { to: ["ann", "bob", "cy"] };
  expect(changesBetween(args, setValue(start(args), ["to", 0], undefined).args)).toEqual([
    { path: ["to", 0], before: "ann", after: undefined },
  ]);
});

test("a half-typed number blocks approval and keeps the last good value", () => {
  const typing = setTyped(start({ count: 3 }), ["count"], "3.", "number");
  expect([isValid(typing), typing.args]).toEqual([false, { count: 3 }]);
  const typed = setTyped(typing, ["count"], "3.5", "number");
  expect([isValid(typed), typed.args]).toEqual([true, { count: 3.5 }]);
});

test("arguments as JSON must be an object", () => {
  expect(isValid(setTyped(start({}), [], "[1]", "arguments"))).toBe(false);
});

test("text typed for one item does not pass to its neighbour when the item is removed", () => {
  const typing = setTyped(start({ sizes: [1, 2, 3] }), ["sizes", 1], "oops", "number");
  expect(setValue(typing, ["sizes", 0], undefined)).toEqual(start({ sizes: [2, 3] }));
});

test("a diff holds both texts whole", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "bc", " ", "\n", "\r\n", "\u202e", "😀") });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const without = (kind: string) =>
        textSpans(before, after)
          .filter((span) => span.kind !== kind)
          .map((span) => span.text)
          .join("");
      expect([without("added"), without("removed")]).toEqual([before, after]);
    }),
  );
});
