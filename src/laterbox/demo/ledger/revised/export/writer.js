import { once } from "node:events";
import { pages } from "./cursor.js";

const COLUMNS = ["id", "date", "account", "memo", "amount"];

function cell(value) {
  const text = String(value ?? "");
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function line(row) {
  return `${COLUMNS.map((name) => cell(row[name])).join(",")}\r\n`;
}

export async function writeCsv(ledger, period, out) {
  out.write(`${COLUMNS.join(",")}\r\n`);
  for await (const page of pages(ledger, period)) {
    // A client that has left never drains.
    if (out.destroyed) return;
    const hasRoom = out.write(page.map(line).join(""));
    if (!hasRoom) await Promise.race([once(out, "drain"), once(out, "close")]);
  }
  out.end();
}
