import { Plus, X } from "lucide-react";
import { Marks } from "@/features/attention/Marks";
import { humanize } from "@/lib/format";
import { isObject, type JsonObject, member } from "@/lib/json";
import { Button, IconButton } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { ChangeList, describePath } from "./ChangeList";
import { changesBetween } from "./changes";
import {
  ChoiceField,
  NoneField,
  ParsedField,
  SwitchField,
  TextField,
  VariantField,
} from "./controls";
import { pathKey, setValue } from "./edit";
import css from "./fields.module.css";
import type { FieldProps } from "./form";
import { NewMember } from "./NewMember";
import { replacementIn } from "./outsideAction";
import { blankFor, blankOf, type Shape, shapeOf } from "./shape";
import { TextDiff } from "./TextDiff";

/** Beyond these, a form is harder to read than JSON. */
const MAX_ITEMS = 100;
const MAX_DEPTH = 6;

function Field(props: FieldProps & { shape: Shape }) {
  if (props.shape.variants.length === 0 || props.value === null) return <Control {...props} />;
  return (
    <div className={css.control}>
      <VariantField {...props} variants={props.shape.variants} />
      <Control {...props} />
    </div>
  );
}

/** The value decides the control and the schema only refines it, so no schema can hide a value. */
function Control({ shape, ...props }: FieldProps & { shape: Shape }) {
  const { form, path, value } = props;
  const syntax = form.editing.typed[pathKey(path)]?.syntax;
  if (syntax) return <ParsedField {...props} syntax={syntax} />;

  if (Array.isArray(value) || isObject(value)) {
    const size = Object.keys(value).length;
    const guided = Object.keys(shape.properties).length > 0 || isObject(shape.others);
    const unguided = size === 0 && isObject(value) && !guided;
    if (unguided || size > MAX_ITEMS || path.length > MAX_DEPTH) {
      return <ParsedField {...props} syntax="json" />;
    }
    return Array.isArray(value) ? (
      <ListItems {...props} value={value} shape={shape} />
    ) : (
      <ObjectFields {...props} value={value} shape={shape} />
    );
  }
  if (shape.choices) {
    const addsNone = shape.nullable && !shape.choices.includes(null);
    return <ChoiceField {...props} choices={addsNone ? [...shape.choices, null] : shape.choices} />;
  }
  if (value === null && shape.type)
    return <NoneField {...props} blank={blankOf(shape, form.schema)} />;
  if (typeof value === "string") return <TextField {...props} value={value} />;
  if (typeof value === "boolean") return <SwitchField {...props} value={value} />;
  return <ParsedField {...props} syntax={value === null ? "json" : "number"} />;
}

/** What is required but may be null is removed by `leaving` that. */
function Remove({ form, path, leaving }: Omit<FieldProps, "value"> & { leaving?: null }) {
  return (
    <IconButton
      icon={X}
      label={`Remove ${describePath(path)}`}
      onClick={() => form.onChange(setValue(form.editing, path, leaving))}
    />
  );
}

function ListItems({ form, path, value, shape }: FieldProps<unknown[]> & { shape: Shape }) {
  const schemaAt = (index: number) => shape.prefix[index] ?? shape.items;

  function add() {
    const blank = blankFor(schemaAt(value.length), form.schema);
    const item = blank ?? (typeof value.at(-1) === "string" ? "" : null);
    form.onChange(setValue(form.editing, [...path, value.length], item));
  }

  return (
    <div className={css.control}>
      {value.map((item, index) => {
        const at = [...path, index];
        const itemShape = shapeOf(schemaAt(index), item, form.schema);
        return (
          <div key={pathKey(at)} className={css.removable}>
            <Field form={form} path={at} value={item} shape={itemShape} />
            <Remove form={form} path={at} />
          </div>
        );
      })}
      <div className={css.add}>
        {value.length === 0 && <span className="soft">None</span>}
        <Button look="link" aria-label={`Add to ${describePath(path)}`} onClick={add}>
          <Plus size={13} />
          Add
        </Button>
      </div>
    </div>
  );
}

export function ObjectFields(props: FieldProps<JsonObject> & { shape: Shape }) {
  const { form, path, value, shape } = props;
  const top = path.length === 0;
  const known = Object.keys(shape.properties);
  // An argument that the person removed keeps its row, to show that and to offer it back.
  const present = Object.keys(top ? { ...form.proposed, ...value } : value);
  const names = [...new Set([...known.filter((name) => present.includes(name)), ...present])];
  const absent = known.filter((name) => !present.includes(name));

  function add(name: string) {
    const blank = blankFor(member(shape.properties, name), form.schema);
    form.onChange(setValue(form.editing, [...path, name], blank));
  }

  return (
    <div className={css.members} data-nested={!top}>
      {top && names.length === 0 && <p className="soft">This action has no details.</p>}
      {names.map((name) => (
        <Member key={name} {...props} name={name} />
      ))}
      <Replacement value={value} />
      {isObject(shape.others) && <NewMember {...props} schema={shape.others} />}
      {absent.length > 0 && (
        <div className={css.unset}>
          <span className="soft">Not set</span>
          {absent.map((name) => (
            <Button
              key={name}
              look="link"
              aria-label={`Set ${describePath([...path, name])}`}
              onClick={() => add(name)}
            >
              <Plus size={13} />
              <Exact>{humanize(name)}</Exact>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function Member(props: FieldProps<JsonObject> & { shape: Shape; name: string }) {
  const { form, shape: parent, name } = props;
  const path = [...props.path, name];
  const value = member(props.value, name);
  const schema = member(parent.properties, name);
  const shape = shapeOf(schema ?? parent.others, value, form.schema);
  const stray = schema === undefined && !parent.others && Object.keys(parent.properties).length > 0;

  return (
    <div className={css.member}>
      <span className={css.name} title={name}>
        <Exact>{schema === undefined ? name : humanize(name)}</Exact>
      </span>
      <div className={css.control}>
        {value !== undefined && (
          <div className={css.removable}>
            <Field form={form} path={path} value={value} shape={shape} />
            {!parent.required.includes(name) ? (
              <Remove form={form} path={path} />
            ) : (
              shape.nullable && value !== null && <Remove form={form} path={path} leaving={null} />
            )}
          </div>
        )}
        {stray && <p className={css.warning}>The tool does not list this argument.</p>}
        {shape.description && (
          <p className={css.description}>
            <Exact>{shape.description}</Exact>
          </p>
        )}
        {path.length === 1 && <Edits form={form} name={name} />}
      </div>
      {path.length === 1 && <Marks marks={form.marks} argument={name} beside={value} />}
    </div>
  );
}

function Edits({ form, name }: Pick<FieldProps, "form"> & { name: string }) {
  const proposed = member(form.proposed, name);
  const changes = changesBetween(proposed, member(form.editing.args, name), [name]);
  if (changes.length === 0) return null;
  return (
    <div className={css.inset}>
      <ChangeList changes={changes} within={1} />
      <Button
        look="link"
        aria-label={`Undo the edit to ${humanize(name)}`}
        onClick={() => form.onChange(setValue(form.editing, [name], proposed))}
      >
        Undo
      </Button>
    </div>
  );
}

/** An old and a new text read best as a diff. */
function Replacement({ value }: { value: JsonObject }) {
  const pair = replacementIn(value);
  if (!pair) return null;
  return (
    <div className={css.member}>
      <span className={css.name}>Change</span>
      <div className={`${css.inset} ${css.code}`}>
        <TextDiff before={pair.before} after={pair.after} />
      </div>
    </div>
  );
}
