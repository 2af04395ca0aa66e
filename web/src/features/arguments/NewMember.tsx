import { Plus } from "lucide-react";
import { useState } from "react";
import type { JsonObject } from "@/lib/json";
import { Button } from "@/ui/Button";
import { Input } from "@/ui/fields";
import { describePath } from "./ChangeList";
import { setValue } from "./edit";
import css from "./fields.module.css";
import type { FieldProps } from "./form";
import { blankFor } from "./shape";

/** Adds to an object whose members may have any name, such as headers or labels. */
export function NewMember({
  form,
  path,
  value,
  schema,
}: FieldProps<JsonObject> & { schema: unknown }) {
  const [name, setName] = useState("");
  const where = describePath(path) || "the arguments";
  const free = name !== "" && !Object.hasOwn(value, name);

  function add() {
    if (!free) return;
    form.onChange(setValue(form.editing, [...path, name], blankFor(schema, form.schema) ?? ""));
    setName("");
  }

  return (
    <div className={css.removable}>
      <Input
        aria-label={`New name in ${where}`}
        placeholder="New name"
        value={name}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && !ctrlKey && !metaKey && add()}
      />
      <Button aria-label={`Add to ${where}`} disabled={!free} onClick={add}>
        <Plus size={13} />
        Add
      </Button>
    </div>
  );
}
