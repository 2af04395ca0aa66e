/** JSON that keeps numbers as they were written: 9007199254740993 must not become …992. */

interface RawNumber {
  readonly rawJSON: string;
}

declare global {
  interface JSON {
    rawJSON?(text: string): RawNumber;
    isRawJSON?(value: unknown): boolean;
  }
}

export type JsonObject = Record<string, unknown>;
export type JsonType = "string" | "number" | "boolean" | "null" | "array" | "object";

export function parseExact(text: string): unknown {
  return JSON.parse(text, (_key, value: unknown, context?: { source?: string }) => {
    const source = context?.source;
    const altered = typeof value === "number" && source !== undefined && source !== String(value);
    return altered && JSON.rawJSON ? JSON.rawJSON(source) : value;
  });
}

export function typeOf(value: unknown): JsonType {
  if (typeof value === "string") return "string";
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "number" || JSON.isRawJSON?.(value)) return "number";
  if (value === null || value === undefined) return "null";
  return Array.isArray(value) ? "array" : "object";
}

export function isObject(value: unknown): value is JsonObject {
  return typeOf(value) === "object";
}

/** A member, never an inherited one: an argument may be called "constructor". */
export function member(object: unknown, name: string): unknown {
  return isObject(object) && Object.hasOwn(object, name) ? object[name] : undefined;
}

export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const names = Object.keys(a);
    return (
      names.length === Object.keys(b).length &&
      names.every((name) => same(a[name], member(b, name)))
    );
  }
  return a === b || (typeOf(a) === "number" && JSON.stringify(a) === JSON.stringify(b));
}

/** Whether a number may have been rounded, as it is in browsers without `JSON.rawJSON`. */
export function mayBeRounded(value: unknown): boolean {
  if (typeof value === "number") return !JSON.rawJSON && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && Object.values(value).some(mayBeRounded);
}

/** A string as itself, and anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? "");
}
