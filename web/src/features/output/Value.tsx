import { plural } from "@/lib/format";
import { asText, isObject, type JsonObject, member } from "@/lib/json";
import { Exact } from "@/ui/Exact";
import { Scrollable } from "@/ui/Scrollable";
import css from "./Value.module.css";

const SHOWN_ROWS = 500;
const SHOWN_COLUMNS = 50;
/** Tables within tables stop being easier to read than JSON. */
const DEPTH = 3;

interface Props<Kind> {
  value: Kind;
  depth: number;
}

/** A structured value: an object as names and values, a list of objects as rows. */
export function Value({ value }: { value: unknown }) {
  return (
    <Scrollable label="Structured output" className={css.value}>
      <Part value={value} depth={0} />
    </Scrollable>
  );
}

function Part({ value, depth }: Props<unknown>) {
  const isNested = Array.isArray(value) || isObject(value);
  if (value === null || (isNested && Object.keys(value).length === 0)) {
    return <span className="soft">None</span>;
  }
  if (typeof value === "boolean") return <span>{value ? "Yes" : "No"}</span>;
  if (!isNested || depth === DEPTH)
    return (
      <span>
        <Exact>{asText(value)}</Exact>
      </span>
    );
  if (!Array.isArray(value)) return <Members value={value} depth={depth + 1} />;
  if (value.every(isObject)) return <Rows value={value} depth={depth + 1} />;
  return (
    <>
      <ul>
        {Object.entries(value.slice(0, SHOWN_ROWS)).map(([place, item]) => (
          <li key={place}>
            <Part value={item} depth={depth + 1} />
          </li>
        ))}
      </ul>
      <Rest count={value.length - SHOWN_ROWS} of="item" />
    </>
  );
}

function Members({ value, depth }: Props<JsonObject>) {
  const members = Object.entries(value);
  return (
    <>
      <table>
        <tbody>
          {members.slice(0, SHOWN_ROWS).map(([name, item]) => (
            <tr key={name}>
              <th scope="row">
                <Exact>{name}</Exact>
              </th>
              <td>
                <Part value={item} depth={depth} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Rest count={members.length - SHOWN_ROWS} of="row" />
    </>
  );
}

function Rows({ value, depth }: Props<JsonObject[]>) {
  const rows = value.slice(0, SHOWN_ROWS);
  const names = [...new Set(rows.flatMap(Object.keys))];
  const columns = names.slice(0, SHOWN_COLUMNS);
  return (
    <>
      <table>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name} scope="col">
                <Exact>{name}</Exact>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(rows).map(([place, row]) => (
            <tr key={place}>
              {columns.map((name) => (
                <td key={name}>
                  {Object.hasOwn(row, name) && <Part value={member(row, name)} depth={depth} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Rest count={value.length - SHOWN_ROWS} of="row" />
      <Rest count={names.length - SHOWN_COLUMNS} of="column" />
    </>
  );
}

function Rest({ count, of }: { count: number; of: string }) {
  return count > 0 && <p className="soft">{plural(count, `more ${of}`)}: the JSON has them all.</p>;
}
