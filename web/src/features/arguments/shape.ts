/** What a JSON Schema says about one value. A schema that makes no sense says nothing. */

import { asText, isObject, type JsonObject, type JsonType, member, same, typeOf } from "@/lib/json";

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
  nullable: boolean;
  /** The forms that a union lets the value take. Empty unless there are several. */
  variants: Variant[];
}

export interface Variant {
  label: string;
  schema: JsonObject;
  current: boolean;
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

const TYPE_LABELS: Record<JsonType, string> = {
  string: "Text",
  number: "Number",
  boolean: "Yes or no",
  null: "None",
  array: "List",
  object: "Details",
};

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});

function unescaped(reference: string): string {
  try {
    return decodeURIComponent(reference);
  } catch {
    return reference;
  }
}

function lookUp(reference: unknown, root: unknown): unknown {
  if (typeof reference !== "string" || !reference.startsWith("#")) return undefined;
  const steps = unescaped(reference).split("/").slice(1);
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

/** What tells an object in a union from the others: its members that have one possible value. */
function tagsOf(schema: JsonObject): [string, unknown][] {
  return Object.entries(asObject(schema.properties)).flatMap(([name, property]) => {
    const choices = choicesOf(asObject(property));
    return choices?.length === 1 ? [[name, choices[0]] as [string, unknown]] : [];
  });
}

function typeFor(schema: JsonObject): JsonType | null {
  const named = typesOf(schema).find((type) => type !== "null");
  if (named) return named;
  if (Object.keys(asObject(schema.properties)).length > 0) return "object";
  return schema.items ? "array" : null;
}

function labelOf(schema: JsonObject): string {
  const [tag] = tagsOf(schema);
  if (tag) return asText(tag[1]);
  if (typeof schema.title === "string") return schema.title;
  if (choicesOf(schema)) return "A choice";
  return requiredOf(schema).join(", ") || TYPE_LABELS[typeFor(schema) ?? "object"];
}

function admits(schema: JsonObject, value: unknown): boolean {
  const types = typesOf(schema);
  if (types.length > 0 && !types.includes(typeOf(value))) return false;
  if (choicesOf(schema)?.some((choice) => same(choice, value)) === false) return false;
  if (!isObject(value)) return true;
  const tagsMatch = tagsOf(schema).every(
    ([name, tag]) => !Object.hasOwn(value, name) || same(tag, value[name]),
  );
  return tagsMatch && requiredOf(schema).every((name) => Object.hasOwn(value, name));
}

/** What `flatten` learns of a union, under keys that no schema can hold. */
const NULLABLE = Symbol();
const VARIANTS = Symbol();
type Flat = JsonObject & { [NULLABLE]?: boolean; [VARIANTS]?: Variant[] };

/** One schema without `$ref`, `allOf`, `anyOf` or `oneOf`: of a union, the branch that fits. */
function flatten(schema: unknown, value: unknown, root: unknown, visits: { left: number }): Flat {
  if (!isObject(schema) || visits.left-- <= 0) return {};
  const inner = (part: unknown): Flat => flatten(part, value, root, visits);
  const parts = [lookUp(schema.$ref, root), ...asList(schema.allOf)].map(inner);

  const branches = asList(schema.anyOf ?? schema.oneOf).map(inner);
  const solid = branches.filter((branch) => branch.type !== "null");
  const branch = solid.find((each) => admits(each, value)) ?? solid[0];
  if (branch) parts.push(branch);
  const choices = solid.map(choicesOf);
  if (branch && choices.every((some) => some !== null)) parts.push({ enum: choices.flat() });
  else if (solid.length > 1) {
    const variants = solid.map((each) => ({
      label: labelOf(each),
      schema: each,
      current: each === branch,
    }));
    parts.push({ [VARIANTS]: variants });
  }
  if (solid.length < branches.length) parts.push({ [NULLABLE]: true });

  return [...parts, schema].reduce(merge, {});
}

export function shapeOf(schema: unknown, value: unknown, root: unknown): Shape {
  const flat = flatten(schema, value, root, { left: MAX_VISITS });
  return {
    type: typeFor(flat),
    description: typeof flat.description === "string" ? flat.description : null,
    choices: choicesOf(flat),
    properties: asObject(flat.properties),
    required: requiredOf(flat),
    others: flat.additionalProperties,
    prefix: asList(flat.prefixItems ?? flat.items),
    items: flat.items,
    fallback: flat.default,
    nullable: flat[NULLABLE] ?? typesOf(flat).includes("null"),
    variants: flat[VARIANTS] ?? [],
  };
}

/** A value to start from, for a member or an item that the person adds. */
export function blankFor(schema: unknown, root: unknown, depth = 0): unknown {
  return blankOf(shapeOf(schema, undefined, root), root, depth);
}

export function blankOf(shape: Shape, root: unknown, depth = 0): unknown {
  if (shape.fallback !== undefined && shape.fallback !== null) return shape.fallback;
  if (shape.choices?.length) return shape.choices[0];
  if (shape.type === "object") {
    const tags = tagsOf({ properties: shape.properties }).map(([name]) => name);
    const names = depth < 4 ? [...tags, ...shape.required] : [];
    return Object.fromEntries(
      names.map((name) => [name, blankFor(member(shape.properties, name), root, depth + 1)]),
    );
  }
  return { string: "", number: 0, boolean: false, array: [], null: null }[shape.type ?? "null"];
}

/** A value in another of its union's forms. Members that fit both are kept. */
export function recast(value: unknown, { schema }: Variant, root: unknown): unknown {
  const blank = blankFor(schema, root);
  if (!isObject(blank) || !isObject(value)) return blank;
  const kept = Object.entries(value).filter(([name, each]) => {
    const property = member(schema.properties, name);
    return (
      property !== undefined && admits(flatten(property, each, root, { left: MAX_VISITS }), each)
    );
  });
  return { ...blank, ...Object.fromEntries(kept) };
}
