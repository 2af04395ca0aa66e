import fc from "fast-check";
import { expect, test } from "vitest";
import { countWaiting, hold, type Row, settle } from "./arrange";

const queueOf = (ids: Iterable<string>) => [...ids].map((id) => ({ id }));
const order = (rows: Row<{ id: string }>[]) => rows.map(({ item }) => item.id).join("");
const anyQueue = fc.shuffledSubarray([..."abcdefgh"]).map(queueOf);

test("held rows keep their places, and no thread is lost or doubled", () => {
  fc.assert(
    fc.property(anyQueue, fc.array(anyQueue), (first, later) => {
      let rows = settle([], first);
      for (const queue of later) {
        const next = hold(rows, queue);
        expect(order(next).startsWith(order(rows))).toBe(true);
        expect(new Set(order(next)).size).toBe(next.length);
        const unshown = queue.filter(({ id }) => !order(next).includes(id));
        expect(countWaiting(next, queue)).toBe(unshown.length);
        rows = next;
      }
    }),
  );
});

test("newer threads wait while a further page joins", () => {
  const queue = queueOf("xyabcd");
  const rows = hold(settle([], queueOf("ab")), queue);
  expect([order(rows), countWaiting(rows, queue)]).toEqual(["abcd", 2]);
});

test("the open thread keeps its place after it leaves the queue", () => {
  const rows = settle(settle([], queueOf("abc")), queueOf("xac"), "b");
  expect(order(rows)).toBe("xabc");
  expect(order(settle(rows, queueOf("xac"), "c"))).toBe("xac");
});
