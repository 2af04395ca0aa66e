import { toCsv } from "../export/writer.js";
import { parsePeriod } from "./periods.js";

export async function exportLedger(request, response) {
  const period = parsePeriod(request.query.period);
  response.setHeader("Content-Type", "text/csv; charset=utf-8");
  response.setHeader("Content-Disposition", 'attachment; filename="ledger.csv"');
  const csv = await toCsv(request.ledger, period);
  response.setHeader("Content-Length", Buffer.byteLength(csv));
  response.end(csv);
}
