import { expect, test } from "vitest";
import { fieldsOf, valuesOf } from "./serverForm";

const fields = fieldsOf({
  type: "object",
  required: ["seats"],
  properties: {
    seats: { type: "integer", minimum: 1 },
    note: { type: "string", title: "A note", default: "None" },
    hero: { type: "string", oneOf: [{ const: "h1", title: "Superman" }] },
    pet: { type: "string", enum: ["p1", "p2"], enumNames: ["Cat", "Dog"] },
    fish: { type: "array", items: { anyOf: [{ const: "f1", title: "Tuna" }] } },
    agree: { type: "boolean" },
  },
});

test("each way of naming choices gives their titles", () => {
  const labels = fields.flatMap(({ choices }) => choices.map(({ label }) => label));
  expect(labels).toEqual(["Superman", "Cat", "Dog", "Tuna"]);
});

test("defaults are sent, and empty fields are not", () => {
  expect(valuesOf(fields, {})).toEqual({ note: "None", agree: false });
});

test("what was entered takes its field's type, and a cleared default stays cleared", () => {
  const entered = { seats: "4", note: "", pet: "p2", fish: ["f1"], agree: true };
  expect(valuesOf(fields, entered)).toEqual({ ...entered, seats: 4 });
});
