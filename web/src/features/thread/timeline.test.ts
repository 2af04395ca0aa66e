import { expect, test } from "vitest";
import type { Entry } from "@/api/types";
import { toBlocks } from "./timeline";

const turn = (text: string, ...ids: string[]) => ({
  kind: "turn",
  text,
  calls: ids.map((id) => ({ id })),
  attachments: [],
});
const result = (id: string, text: string) => ({ kind: "result", call_id: id, text, files: [] });

/** A null stands for an entry that is not loaded. */
function outline(contents: (object | null)[], asked: string[] = []) {
  const entries = contents.flatMap((content, place) =>
    content ? ({ ...content, seq: place + 1 } as Entry) : [],
  );
  return toBlocks(entries, new Set(asked)).map((block) => {
    if (block.kind === "entry") return block.entry.text;
    if (block.kind === "gap") return block.missing;
    if (block.kind === "files") return block.files;
    return block.steps.map((step) => `${step.call.id}:${step.result?.text ?? "open"}`);
  });
}

test("calls between two texts share a block, each with its own result", () => {
  const entries = [
    turn("Looking", "a", "b"),
    result("b", "second"),
    result("a", "first"),
    turn("", "c"),
    result("c", "third"),
    turn("Done"),
  ];
  expect(outline(entries)).toEqual(["Looking", ["a:first", "b:second", "c:third"], "Done"]);
});

test("a call that has a card is left out, but not an earlier one with the same id", () => {
  const entries = [turn("", "a"), result("a", "old"), turn("Again", "a")];
  expect(outline(entries, ["a"])).toEqual([["a:old"], "Again"]);
});

test("no call is joined to a result across a gap, and the result's files are still shown", () => {
  const made = { ...result("a", "later"), files: ["report"] };
  const entries = [null, turn("Looking", "a"), null, null, made];
  expect(outline(entries)).toEqual([{ from: 1, to: 1 }, "Looking", { from: 3, to: 4 }, ["report"]]);
});
