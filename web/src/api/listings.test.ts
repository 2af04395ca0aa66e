import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { journal } from "./journal";
import { type Listing, load } from "./listings";
import type { Thread } from "./types";

const ALL = { queue: "all", projectId: null } as const;
const SIZE = 900;

afterEach(() => void vi.unstubAllGlobals());

/** Answers `GET /api/threads` from these, as the server does. */
function serve(threads: Thread[]) {
  const rank = (thread: Thread) => `${Number(thread.pinned)} ${thread.updated_at}`;
  const queue = () =>
    threads.filter(({ archived }) => !archived).sort((a, b) => (rank(a) < rank(b) ? 1 : -1));
  const fetch = vi.fn(async (address: string) => {
    const {
      cursor,
      limit = 50,
      id_prefix,
    } = Object.fromEntries(new URLSearchParams(address.split("?")[1]));
    const found = queue().filter((thread) =>
      id_prefix ? thread.id === id_prefix : !cursor || rank(thread) < cursor,
    );
    const items = found.slice(0, Number(limit));
    const last = found.length > items.length && items.at(-1);
    return Response.json({ items, next_cursor: last ? rank(last) : null });
  });
  vi.stubGlobal("fetch", fetch);
  return { queue, fetch };
}

test("a long list follows each change with one request, and loses or doubles nothing", async () => {
  const change = fc.record({
    index: fc.oneof(fc.nat(SIZE - 1), fc.integer({ min: 598, max: 601 })),
    what: fc.constantFrom("pinned", "archived", "updated_at"),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(change), async (changes) => {
      let clock = SIZE;
      const threads = Array.from({ length: SIZE }, (_, index) => ({
        id: `t${index}`,
        pinned: false,
        archived: false,
        updated_at: new Date(SIZE - index).toISOString(),
      })) as Thread[];
      const { queue, fetch } = serve(threads);
      let listing: Listing = await load(ALL, undefined, 600);
      for (const { index, what } of changes) {
        const thread = threads[index] as Thread;
        if (what === "updated_at") thread.updated_at = new Date(++clock).toISOString();
        else thread[what] = !thread[what];
        journal.note(thread.id);
        fetch.mockClear();
        listing = await load(ALL, listing, 0);
        expect(fetch).toHaveBeenCalledOnce();
      }
      expect((await load(ALL, listing, SIZE + 1)).threads).toEqual(queue());
    }),
    { numRuns: 25 },
  );
}, 60_000);
