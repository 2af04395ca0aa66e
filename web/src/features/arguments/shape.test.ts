import fc from "fast-check";
import { expect, test } from "vitest";
import { blankFor, shapeOf } from "./shape";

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
