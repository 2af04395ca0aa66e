import { ChangeList } from "./ChangeList";
import { changesBetween } from "./changes";
import { ParsedField } from "./controls";
import { ObjectFields } from "./Field";
import css from "./fields.module.css";
import type { Form } from "./form";
import { shapeOf } from "./shape";

/** Every argument of a call, to read and edit, whether or not the schema knows it. */
export function ArgumentForm({ asJson, ...form }: Form & { asJson: boolean }) {
  const { args } = form.editing;
  if (!asJson) {
    const shape = shapeOf(form.schema, args, form.schema);
    return <ObjectFields form={form} path={[]} value={args} shape={shape} />;
  }
  const changes = changesBetween(form.proposed, args);
  return (
    <div className={css.control}>
      <ParsedField form={form} path={[]} value={args} syntax="arguments" />
      {changes.length > 0 && (
        <div className={css.inset}>
          <ChangeList changes={changes} />
        </div>
      )}
    </div>
  );
}
