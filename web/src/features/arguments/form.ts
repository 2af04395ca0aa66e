import type { AttentionMark } from "@/api/types";
import type { JsonObject } from "@/lib/json";
import type { Editing, Path } from "./edit";

/** What all the fields of one form share. */
export interface Form {
  schema: unknown;
  proposed: JsonObject;
  editing: Editing;
  marks?: AttentionMark[];
  onChange(editing: Editing): void;
}

export interface FieldProps<Value = unknown> {
  form: Form;
  path: Path;
  value: Value;
}
