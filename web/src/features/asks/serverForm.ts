/** The flat form that an MCP server may ask a person to fill in. */

import { parseTyped } from "@/features/arguments/edit";
import { shapeOf } from "@/features/arguments/shape";
import { humanize } from "@/lib/format";
import { asText, isObject, type JsonObject, member } from "@/lib/json";

/** What is in a control. A choice is held as its value's text. */
export type Entered = string | boolean | string[];

export interface FormField {
  name: string;
  label: string;
  hint: string;
  required: boolean;
  control: "text" | "number" | "switch" | "choice" | "choices";
  format: unknown;
  choices: { label: string; value: unknown }[];
  initial: Entered;
}

function choicesOf(schema: unknown): FormField["choices"] {
  const branches = member(schema, "oneOf") ?? member(schema, "anyOf");
  const titles = Array.isArray(branches) ? branches.map((each) => member(each, "title")) : null;
  const labels = titles ?? member(schema, "enumNames");
  return (shapeOf(schema, undefined, schema).choices ?? []).map((value, place) => ({
    label: asText((Array.isArray(labels) ? labels[place] : undefined) ?? value),
    value,
  }));
}

function hintOf(schema: unknown, description: string | null): string {
  const [least, most] = [member(schema, "minimum"), member(schema, "maximum")];
  const bounds = [
    least !== undefined && `At least ${asText(least)}.`,
    most !== undefined && `At most ${asText(most)}.`,
    member(schema, "format") === "date-time" && "Like 2026-01-31T09:00:00Z.",
  ];
  return [description, ...bounds].filter(Boolean).join(" ");
}

export function fieldsOf(form: unknown): FormField[] {
  const { properties, required } = shapeOf(form, undefined, form);
  return Object.entries(properties).map(([name, schema]) => {
    const { type, description, items, fallback } = shapeOf(schema, undefined, form);
    const choices = choicesOf(type === "array" ? items : schema);
    const title = isObject(schema) ? schema.title : null;
    const field = {
      name,
      label: typeof title === "string" && title ? title : humanize(name),
      hint: hintOf(schema, description),
      required: required.includes(name),
      format: member(schema, "format"),
      choices,
    };
    if (type === "boolean") return { ...field, control: "switch", initial: fallback === true };
    if (type === "array") {
      const initial = Array.isArray(fallback) ? fallback.map(asText) : [];
      return { ...field, control: "choices", initial };
    }
    const control = choices.length > 0 ? "choice" : type === "number" ? "number" : "text";
    return { ...field, control, initial: asText(fallback ?? "") };
  });
}

/** A field left empty is left out. What is not valid is sent as it is, for the server to name. */
export function valuesOf(fields: FormField[], entered: JsonObject): JsonObject {
  const values = fields.map(({ name, control, choices, initial, required }) => {
    const held = (member(entered, name) ?? initial) as Entered;
    const chosen = (text: string) => choices.find(({ value }) => asText(value) === text)?.value;
    if (typeof held === "boolean") return [name, held];
    if (Array.isArray(held)) {
      const untouched = held.length === 0 && !required && member(entered, name) === undefined;
      return [name, untouched ? undefined : held.map((text) => chosen(text) ?? text)];
    }
    // Leaving out a text that was cleared would bring its default back.
    if (held === "") return [name, control === "text" && initial !== "" ? "" : undefined];
    return [name, (control === "number" ? parseTyped(held, "number") : chosen(held)) ?? held];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
