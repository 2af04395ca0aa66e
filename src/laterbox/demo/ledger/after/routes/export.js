import { writeCsv } from "../export/writer.js";
import { parsePeriod } from "./periods.js";

export async function exportLedger(request, response) {
  const period = parsePeriod(request.query.period);
  response.setHeader("Content-Type", "text/csv; charset=utf-8");
  response.setHeader("Content-Disposition", 'attachment; filename="ledger.csv"');
  try {
    await writeCsv(request.ledger, period, response);
  } catch (error) {
    // The status has gone out, so only a broken connection can say that the file is cut short.
    response.destroy(error);
  }
}
