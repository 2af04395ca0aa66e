/** What a JSON Schema says about one value. A schema that makes no sense says nothing. */

import { isObject, type JsonObject, type JsonType, member, same, typeOf } from "@/lib/json";

export interface Shape {
  type: JsonType | null;
  description: string | null;
  choices: unknown[] | null;
  properties: JsonObject;
  required: string[];
  /** The schema of members that `properties` does not name. */
  others: unknown;
  /** The schemas of a list's first items, and of the rest. */
  prefix: unknown[];
  items: unknown;
  fallback: unknown;
}

/** References can form loops, and unions can multiply: only so many schemas are visited. */
const MAX_VISITS = 200;

const TYPES: Record<string, JsonType> = {
  string: "string",
  integer: "number",
  number: "number",
  boolean: "boolean",
  null: "null",
  array: "array",
  object: "object",
};

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});

function lookUp(reference: unknown, root: unknown): unknown {
  if (typeof reference !== "string" || !reference.startsWith("#")) return undefined;
  const steps = reference.split("/").slice(1);
  return steps.reduce<unknown>((at, step) => {
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    return Array.isArray(at) ? at[Number(name)] : member(at, name);
  }, root);
}

function merge(base: JsonObject, over: JsonObject): JsonObject {
  return {
    ...base,
    ...over,
    properties: { ...asObject(base.properties), ...asObject(over.properties) },
    required: [...asList(base.required), ...asList(over.required)],
  };
}

function typesOf(schema: JsonObject): JsonType[] {
  return [schema.type].flat().flatMap((name) => {
    const known = typeof name === "string" && Object.hasOwn(TYPES, name) ? TYPES[name] : undefined;
    return known ?? [];
  });
}

function requiredOf(schema: JsonObject): string[] {
  return asList(schema.required).filter((name) => typeof name === "string");
}

function choicesOf(schema: JsonObject): unknown[] | null {
  if (Array.isArray(schema.enum)) return schema.enum;
  return Object.hasOwn(schema, "const") ? [schema.const] : null;
}

function admits(schema: JsonObject, value: unknown): boolean {
  const types = typesOf(schema);
  if (types.length > 0 && !types.includes(typeOf(value))) return false;
  if (choicesOf(schema)?.some((choice) => same(choice, value)) === false) return false;
  if (!isObject(value)) return true;
  const tagsMatch = Object.entries(asObject(schema.properties)).every(([name, property]) => {
    const tag = member(property, "const");
    return tag === undefined || same(tag, member(value, name));
  });
  return tagsMatch && requiredOf(schema).every((name) => Object.hasOwn(value, name));
}

/** One schema without `$ref`, `allOf`, `anyOf` or `oneOf`: of a union, the branch that fits. */
function flatten(schema: unknown, value: unknown, root: unknown, visits: { left: number }) {
  if (!isObject(schema) || visits.left-- <= 0) return {};
  const inner = (part: unknown): JsonObject => flatten(part, value, root, visits);
  const parts = [lookUp(schema.$ref, root), ...asList(schema.allOf)].map(inner);

  const branches = asList(schema.anyOf ?? schema.oneOf).map(inner);
  const solid = branches.filter((branch) => branch.type !== "null");
  const branch = solid.find((each) => admits(each, value)) ?? solid[0];
  if (branch) parts.push(branch);
  const choices = solid.map(choicesOf);
  if (branch && choices.every((some) => some !== null)) parts.push({ enum: choices.flat() });

  return [...parts, schema].reduce(merge, {});
}

export function shapeOf(schema: unknown, value: unknown, root: unknown): Shape {
  const flat: JsonObject = flatten(schema, value, root, { left: MAX_VISITS });
  return {
    type: typesOf(flat).find((type) => type !== "null") ?? null,
    description: typeof flat.description === "string" ? flat.description : null,
    choices: choicesOf(flat),
    properties: asObject(flat.properties),
    required: requiredOf(flat),
    others: flat.additionalProperties,
    prefix: asList(flat.prefixItems ?? flat.items),
    items: flat.items,
    fallback: flat.default,
  };
}

/** A value to start from, for a member or an item that the person adds. */
export function blankFor(schema: unknown, root: unknown, depth = 0): unknown {
  const shape = shapeOf(schema, undefined, root);
  if (shape.fallback !== undefined && shape.fallback !== null) return shape.fallback;
  if (shape.choices?.length) return shape.choices[0];
  if (shape.type === "object") {
    const names = depth < 4 ? shape.required : [];
    return Object.fromEntries(
      names.map((name) => [name, blankFor(member(shape.properties, name), root, depth + 1)]),
    );
  }
  return { string: "", number: 0, boolean: false, array: [], null: null }[shape.type ?? "null"];
}
