import { expect, test } from "vitest";
import { asToml, type Limit, NO_LIMIT, termsOf } from "./limits";

const limit = (name: string, rest: Partial<Limit>): Limit => ({ ...NO_LIMIT, name, ...rest });

test("limits become a match, in which a repeated name is a choice", () => {
  const terms = termsOf([
    limit("to", { text: "*@a.test" }),
    limit("to", { text: "*@b.test" }),
    limit("sum", { how: "range", min: "0" }),
    limit("dry run", { how: "value", text: "true" }),
    limit("body", { how: 0, ways: [{ words: "anything", wanted: null }] }),
  ]);
  expect(terms?.free).toEqual(["body"]);
  expect(asToml("ask", "mcp:x:y", terms?.match ?? {})).toBe(
    '[[rule]]\neffect = "ask"\ntool = "mcp:x:y"\n' +
      'match = { to = ["*@a.test", "*@b.test"], sum = { min = 0 }, "dry run" = { exactly = true } }\n',
  );
});

test("an unfinished limit never counts as no limit", () => {
  for (const how of ["pattern", "range", "value", 3] as const) {
    expect(termsOf([limit("to", { how })])).toBeNull();
  }
});
