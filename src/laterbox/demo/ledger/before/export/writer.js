const COLUMNS = ["id", "date", "account", "memo", "amount"];

function cell(value) {
  const text = String(value ?? "");
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function line(row) {
  return `${COLUMNS.map((name) => cell(row[name])).join(",")}\r\n`;
}

export async function toCsv(ledger, period) {
  const rows = await ledger.all(period);
  return `${COLUMNS.join(",")}\r\n${rows.map(line).join("")}`;
}
