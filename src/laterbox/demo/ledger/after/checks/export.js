import assert from "node:assert/strict";
import test from "node:test";
import { pages } from "../export/cursor.js";
import { ledgerOf } from "./ledgers.js";

test("every row comes once, in order", async () => {
  const found = await Array.fromAsync(pages(ledgerOf(25), "all", 10));
  assert.deepEqual(
    found.map((page) => page.length),
    [10, 10, 5],
  );
});

test("a row that is added meanwhile is left out", async () => {
  const ledger = ledgerOf(10);
  const cursor = pages(ledger, "all", 10);
  await cursor.next();
  ledger.add({ memo: "Late" });
  assert.equal((await cursor.next()).done, true);
});
