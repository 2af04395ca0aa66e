import { useMemo } from "react";
import { plural } from "@/lib/format";
import { Scrollable } from "@/ui/Scrollable";
import css from "./Preview.module.css";
import { parseRows } from "./tables";

const SHOWN_ROWS = 500;
const SHOWN_COLUMNS = 50;

export function Table({ name, csv }: { name: string; csv: string }) {
  const [head = [], ...rows] = useMemo(() => parseRows(csv), [csv]);
  const shown = rows.slice(0, SHOWN_ROWS);
  const width = Math.max(head.length, ...shown.map((row) => row.length));
  const columns = [...Array(Math.min(width, SHOWN_COLUMNS)).keys()];
  if (width === 0) return <p className="soft">This is empty.</p>;
  return (
    <>
      <Scrollable label={name} className={css.table}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {head[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(shown).map(([place, row]) => (
              <tr key={place}>
                {columns.map((column) => (
                  <td key={column}>{row[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrollable>
      <p className="soft">
        {shown.length < rows.length || columns.length < width
          ? `The first ${plural(shown.length, "row")} and ${plural(columns.length, "column")}. Download the file for the rest.`
          : plural(rows.length, "row")}
      </p>
    </>
  );
}
