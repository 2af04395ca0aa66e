import { dsvFormat } from "d3-dsv";

const DELIMITERS = [",", ";", "\t"];

/** Many programs write "CSV" with semicolons or tabs. The first line tells which. */
export function parseRows(text: string): string[][] {
  const head = text.replace(/"[^"]*"/g, "").split("\n", 1)[0] ?? "";
  const count = (delimiter: string) => head.split(delimiter).length;
  const delimiter = DELIMITERS.reduce((best, each) => (count(each) > count(best) ? each : best));
  return dsvFormat(delimiter).parseRows(text);
}

/** A workbook's text holds each sheet as CSV under a `## name` line. */
export function splitSheets(text: string): { name: string; csv: string }[] {
  const sheets: { name: string; lines: string[] }[] = [];
  let inCell = false;
  for (const line of text.split(/\r?\n/)) {
    if (!inCell && line.startsWith("## ")) {
      sheets.push({ name: line.slice(3), lines: [] });
      continue;
    }
    sheets.at(-1)?.lines.push(line);
    if (line.split('"').length % 2 === 0) inCell = !inCell;
  }
  return sheets.map(({ name, lines }) => ({ name, csv: lines.join("\n").trimEnd() }));
}
