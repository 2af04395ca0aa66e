const PAGE_ROWS = 5000;

/** The period's rows in order of id. Rows that are added meanwhile are left out. */
export async function* pages(ledger, period, size = PAGE_ROWS) {
  const last = await ledger.highestId();
  let after = 0;
  while (after < last) {
    const page = await ledger.rows(period, { after, upTo: last, limit: size });
    if (page.length === 0) return;
    yield page;
    after = page.at(-1).id;
  }
}
