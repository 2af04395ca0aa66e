import fc from "fast-check";
import { expect, test } from "vitest";
import { blankFor, recast, shapeOf } from "./shape";

test("an optional reference takes the shape of what it refers to", () => {
  const root = { $defs: { Tone: { type: "string", enum: ["warm", "firm"] } } };
  const schema = { anyOf: [{ $ref: "#/$defs/Tone" }, { type: "null" }], description: "How" };
  expect(shapeOf(schema, null, root)).toMatchObject({
    choices: ["warm", "firm"],
    description: "How",
  });
});

test("of a tagged union, the branch with the value's tag is used", () => {
  const branch = (kind: string, name: string) => ({
    type: "object",
    properties: { kind: { const: kind }, [name]: { type: "string" } },
  });
  const schema = { oneOf: [branch("mail", "to"), branch("text", "phone")] };
  expect(shapeOf(schema, { kind: "text" }, schema).properties).toHaveProperty("phone");
});

test("a union of constants is one choice", () => {
  expect(shapeOf({ oneOf: [{ const: 1 }, { const: 2 }] }, 2, {}).choices).toEqual([1, 2]);
});

test("a new object starts with what it requires", () => {
  const schema = {
    type: "object",
    properties: { name: { type: "string" }, size: { default: 4 }, note: { type: "string" } },
    required: ["name", "size"],
  };
  expect(blankFor(schema, schema)).toEqual({ name: "", size: 4 });
});

test("no schema, however broken or circular, keeps a value from being shown", () => {
  const keyword = fc.constantFrom(
    ...["$ref", "anyOf", "allOf", "oneOf", "type", "enum", "properties", "required", "items"],
  );
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(keyword, tie("part"), { maxKeys: 4 }),
    part: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("#", "#/anyOf/0", "object", "constructor", null, 1),
      tie("schema"),
      fc.array(tie("part"), { maxLength: 3 }),
    ),
  }));
  fc.assert(
    fc.property(schema, fc.jsonValue({ maxDepth: 2 }), (root, value) => {
      expect(shapeOf(root, value, root).required).toBeInstanceOf(Array);
      expect(blankFor(root, root)).not.toBeUndefined();
    }),
  );
});

test("another form of a union keeps the members that fit it", () => {
  const branch = (kind: string, name: string) => ({
    properties: { kind: { enum: [kind] }, note: { type: "string" }, [name]: { type: "string" } },
    required: [name],
  });
  const schema = { oneOf: [branch("mail", "to"), branch("text", "phone")] };
  const value = { kind: "mail", to: "ann", note: "Hello" };
  const { variants } = shapeOf(schema, value, schema);
  expect(variants.map(({ label }) => label)).toEqual(["mail", "text"]);
  expect(variants.map((variant) => recast(value, variant, schema))).toEqual([
    value,
    { kind: "text", phone: "", note: "Hello" },
  ]);
});

test("a reference may be percent-encoded", () => {
  const root = { $defs: { "Page[int]": { type: "integer" } } };
  expect(shapeOf({ $ref: "#/$defs/Page%5Bint%5D" }, 1, root).type).toBe("number");
});
