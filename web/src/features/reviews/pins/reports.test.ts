import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { anchorAt } from "./pins";
import { SELECTOR_CHARS, TEXT_CHARS } from "./protocol";
import { readReport } from "./reports";

// Any selector passes here. A browser would refuse more.
vi.stubGlobal("document", {
  createDocumentFragment: () => ({
    querySelector(selector: string) {
      if (!selector) throw new SyntaxError();
    },
  }),
});

const number = fc.oneof(fc.double(), fc.integer(), fc.anything());
const words = fc.oneof(fc.string({ unit: "binary", maxLength: 600, size: "max" }), fc.anything());
const box = fc.record({ x: number, y: number, width: number, height: number });
const hit = fc.record({ selector: words, text: words, box, scrolled: box, empty: fc.anything() });

test("whatever a frame answers, the pin is one that the server takes", () => {
  const holds = fc.property(fc.oneof(hit, fc.anything()), (said) => {
    const report = readReport({ type: "hit", id: "1", hit: said }, []);
    if (report?.type !== "hit") throw new Error("It was not read.");
    const pin = anchorAt({ x: 5, y: 5 }, report.hit, "index.html", 390);
    for (const pixels of [pin.x, pin.y]) expect(Math.abs(pixels)).toBeLessThan(10 ** 7);
    for (const share of [pin.across ?? 0, pin.down ?? 0])
      expect(Math.abs(share)).toBeLessThanOrEqual(1000);
    const [selector, text] = [pin.selector ?? pin.holder ?? "a", pin.text ?? ""];
    expect(selector).toMatch(new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${SELECTOR_CHARS}}$`, "u"));
    expect(text).toMatch(new RegExp(`^[^\\p{Cc}\\p{Cs}]{0,${TEXT_CHARS}}$`, "u"));
  });
  fc.assert(holds, { seed: 7, numRuns: 500 });
});
