import fc from "fast-check";
import { expect, test } from "vitest";
import type { Comment, FileDiff } from "@/api/reviews";
import { type Anchor, anchorAt, covered } from "./anchors";
import { changeStop, nextStop, selected } from "./cursor";
import { type Item, layOut, linesIn, type Wanted } from "./layout";
import { endingNote, parse } from "./lines";
import { changedWords, piecesOf } from "./pieces";
import { tokensOf } from "./tokens";

function fileOf(...hunks: string[][]): FileDiff {
  const starts = (at: number) => ({ old_start: 1 + 100 * at, new_start: 1 + 100 * at });
  return {
    path: "a.py",
    status: "modified",
    digest: "",
    ...{ old_path: null, old_mode: null, new_mode: null },
    ...{ binary: false, generated: false, added: 0, removed: 0 },
    hunks: hunks.map((rows, at) => ({ ...starts(at), heading: "", rows })),
  };
}

function laid(file: FileDiff, more: Partial<Wanted> = {}) {
  const plain = { progress: new Map(), unfolded: new Set<string>(), comments: [], writing: null };
  return layOut({ files: [file], split: false, isOpen: () => true, ...plain, ...more });
}

function sketch(item: Item): string {
  if (item.kind === "row") return `${item.old?.text ?? ""}|${item.new?.text ?? ""}`;
  if (item.kind === "fold") return `fold ${item.lines.length}`;
  return item.kind === "note" ? item.text : item.kind;
}

const same = (count: number) => Array.from({ length: count }, () => " s");
const on = (anchor: Anchor, outdated = false) => ({ anchor, outdated }) as Comment;

const anyRows = fc
  .array(fc.tuple(fc.constantFrom(" s", "+a", "-r"), fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
  })
  .map((runs) => runs.flatMap(([row, count]) => Array<string>(count).fill(row)));
const anyFile = fc.array(anyRows, { minLength: 1, maxLength: 3 }).map((all) => fileOf(...all));

test("unchanged runs fold to three lines, and a split view pairs what changed", () => {
  const file = fileOf([...same(7), "-a", "-b", "+c", ...same(4)], ["+d", " s"]);
  expect(laid(file, { split: true }).items.map(sketch)).toEqual([
    ...["file", "fold 4", "s|s", "s|s", "s|s", "a|c", "b|", "s|s", "s|s", "s|s", "s|s"],
    ...["87 unchanged lines left out", "|d", "s|s", "end"],
  ]);
});

test("each line is there once and in order, and no change or comment is folded away", () => {
  fc.assert(
    fc.property(anyFile, fc.boolean(), fc.nat(), (file, split, pick) => {
      const { lines } = parse(file);
      const line = lines.slice(pick % lines.length).slice(0, 1);
      const { items, places } = laid(file, { split, comments: [on(anchorAt("a.py", line))] });
      const drawn = items.flatMap(linesIn);
      for (const side of ["old", "new"] as const) {
        const numbers = (all: typeof lines) => all.flatMap((each) => each[side] ?? []);
        expect(numbers(drawn)).toEqual(numbers(lines));
      }
      const folded = items.filter(({ kind }) => kind === "fold").flatMap(linesIn);
      expect(folded.every((each) => each.kind === "same" && each !== line[0])).toBe(true);
      expect(items[(places.get(line[0]?.key ?? "") ?? 0) + 1]?.kind).toBe("talk");
      expect(new Set(items.map(({ key }) => key)).size).toBe(items.length);
    }),
  );
});

test("an anchor covers what was selected, unless both ends are on one side only", () => {
  fc.assert(
    fc.property(anyFile, fc.boolean(), fc.nat(), fc.nat(), (file, split, one, other) => {
      const { lines } = parse(file);
      const [from = "", to = ""] = [one, other].map((pick) => lines[pick % lines.length]?.key);
      const chosen = selected(laid(file, { split }), { from, to, side: "new" });
      const [first, last] = [chosen[0]?.kind, chosen.at(-1)?.kind];
      const oneSided = first === last && first !== "same";
      const kept = chosen.filter(({ kind }) => !oneSided || kind === "same" || kind === first);
      const keys = (all: typeof lines) => all.map(({ key }) => key);
      expect(keys(covered(lines, anchorAt("a.py", chosen)))).toEqual(keys(kept));
    }),
  );
});

test("comments that have no line in sight stand under the header", () => {
  const file = fileOf(["-a"]);
  const anchor = anchorAt("a.py", parse(file).lines);
  const outdated = laid(file, { comments: [on(anchor, true)] });
  expect(outdated.items.map(sketch)).toEqual(["file", "talk", "a|a", "end"]);
  const folded = laid(file, { comments: [on(anchor)], isOpen: () => false });
  expect(folded.items.map(sketch)).toEqual(["file", "talk", "end"]);
});

test("the next change is one that has not been read", () => {
  const file = fileOf(["-a", "+b", " s", "+c", "+d"]);
  const progress: Wanted["progress"] = new Map([
    ["a.py", { path: "a.py", state: "revised", seen: [[0, 0, 1]] }],
  ]);
  const next = nextStop(laid(file, { progress }), 0, 1, changeStop);
  expect(next && sketch(next)).toBe("c|c");
});

test.each([
  [
    [" a\r", "-b\r", "+c\r"],
    [null, null, null],
  ],
  [
    ["-a", "+a\r"],
    ["LF", "CRLF"],
  ],
  [
    [" a\r", "+b"],
    [null, "LF"],
  ],
  [
    ["-a", "\\ No newline at end of file", "+a"],
    ["No newline at the end", null],
  ],
])("the line ends of %j are noted as %j", (rows, notes) => {
  const file = fileOf(rows);
  expect(parse(file).lines.map((line) => endingNote(file, line))).toEqual(notes);
});

test("colours run on across lines, and cutting a line up loses nothing", () => {
  expect(tokensOf("a.py", ['"""one', "if two", '"""'])[1]).toEqual([[6, "hljs-string"]]);
  expect(tokensOf("notes", ["if"])).toEqual([]);
  const text = fc.array(fc.constantFrom("if", " ", "x", "'", "#", "é", "😀", "\t", "\r", "1"));
  fc.assert(
    fc.property(text, text, (old, now) => {
      for (const line of parse(fileOf([`-${old.join("")}`, `+${now.join("")}`])).lines) {
        const [colours = []] = tokensOf("a.py", [line.text]);
        const pieces = piecesOf(line.text, colours, changedWords(line));
        expect(pieces.map((piece) => piece.text).join("")).toBe(line.text);
      }
    }),
  );
});
