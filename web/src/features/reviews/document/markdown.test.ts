import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "./edits";
import { stack } from "./margin";
import { drawMarkdown } from "./markdown";
import { divide } from "./marks";
import { balanced, measure, stretchOf } from "./offsets";
import { drawSource, type Run, runsOf } from "./parts";

function drawn(source: string) {
  const drawing = drawMarkdown(source);
  if (!drawing) throw new Error("Not drawn");
  return { ...drawing, runs: runsOf(drawing.parts) };
}

/** What a browser hands over for a selection between two offsets in all the shown text. */
function select(runs: Run[], from: number, to: number) {
  let at = 0;
  const placed = runs.map((run) => {
    at += run.text.length;
    return { run, begins: at - run.text.length, ends: at };
  });
  const met = placed.filter(({ begins, ends }) => ends >= from && begins <= to);
  const [first, last] = [met[0]?.begins ?? 0, met.at(-1)?.begins ?? 0];
  return stretchOf(
    met.map(({ run }) => run),
    from - first,
    to - last,
  );
}

const shown = (runs: Run[]) => runs.map(({ text }) => text).join("");

// Each "§" becomes a word that stands for itself, and the words repeat.
const phrase = fc.constantFrom(
  ...["§", "§ §", "**§**", "*§ `§`*", "~~§~~", "`` § ` ``", "[§](https://a.example/§ '§')"],
  ...["\\*§", "&amp;§", "§&#x1F600;", "😀§", "👩‍👩‍👧 §", "<b>§</b>", "![§](§)", "§\u200b§", "é§"],
  ...["https://a.example/§", "<https://a.example/§>", "<!-- § -->", "a\\|§"],
);
const line = fc.array(phrase, { minLength: 1, maxLength: 4 }).map((each) => each.join(" "));
const block = fc
  .tuple(line, line)
  .chain(([a, b]) =>
    fc.constantFrom(
      ...[`${a}\n${b}`, `${a}  \n   ${b}`, `## ${a} ##`, `${a}\n===`, `    ${a}\n\n\t${b}`],
      ...[`\`\`\`§ §\n${a}\n\n  ${b}\n\`\`\``, `| ${a} | § |\n|-|-:|\n| § | ${b} | § |`],
      ...[`- [ ] ${a}\n- ${b}`, `<div>\n${a}\n</div>`, "[a]: /§ '§'", `[^§]: ${a}`, "***"],
    ),
  );
const contained = fc
  .tuple(block, fc.constantFrom(["", ""], ["> ", "> "], ["- ", "  "], ["> 1. ", ">    "]))
  .map(([text, [first, rest]]) => first + text.replaceAll("\n", `\n${rest}`));
const documents = fc
  .tuple(fc.constantFrom("", "---\nk: §\n---\n", "\uFEFF"), fc.array(contained, { maxLength: 4 }))
  .map(([front, blocks]) => `${front}${["§", ...blocks].join("\n\n")}`.replaceAll("§", "ZAQ"));

test("a selection from any word to any other has exactly their offsets, in code points", () => {
  fc.assert(
    fc.property(documents, fc.nat(), fc.nat(), (source, one, other) => {
      const words = (text: string) => [...text.matchAll(/ZAQ/g)].map(({ index }) => index);
      const { toServer, fromServer } = measure(source);
      for (const runs of [drawn(source).runs, runsOf(drawSource(source).parts)]) {
        const [written, seen] = [words(source), words(shown(runs))];
        expect(seen.length).toBe(written.length);
        const [a = 0, b = 0] = [one % seen.length, other % seen.length].sort((x, y) => x - y);
        const wanted = { start: (written[a] ?? 0) + 1, end: (written[b] ?? 0) + 2 };
        expect(select(runs, (seen[a] ?? 0) + 1, (seen[b] ?? 0) + 2)).toEqual(wanted);
        const { start, end } = toServer(wanted);
        expect([...source].slice(start, end).join("")).toBe(source.slice(wanted.start, wanted.end));
        expect(fromServer({ start, end })).toEqual(wanted);
      }
    }),
  );
}, 60_000);

const SIGNS = [
  ..."\n\n\n  \t>-*_`~[]()<>|\\!#:^'\"&=",
  "```",
  "- ",
  "1. ",
  "[ ] ",
  "]: ",
  "|-|",
  "Q",
  "Q",
];
const noise = fc
  .array(fc.constantFrom(...SIGNS), { maxLength: 40, size: "max" })
  .map((each) => each.join(""));

test("whatever the Markdown, each letter is shown once, in order, and marks divide it exactly", () => {
  fc.assert(
    fc.property(fc.oneof(noise, documents), fc.nat(40), fc.nat(40), (source, start, size) => {
      const { runs, leaves } = drawn(source);
      expect(shown(runs).split("Q").length).toBe(source.split("Q").length);
      expect(runsOf(leaves)).toEqual(runs);
      const marks = [{ start, end: start + size, kind: "added" as const }];
      let reached = 0;
      for (const piece of runs.flatMap((run) => divide(run, { marks, insets: [], changes: [] }))) {
        expect(piece.start).toBeGreaterThanOrEqual(reached);
        expect(piece.text).not.toBe("");
        reached = piece.end;
        if (piece.whole) continue;
        expect(piece.text).toBe(source.slice(piece.start, piece.end));
        expect(piece.marks.length > 0).toBe(piece.start >= start && piece.end <= start + size);
      }
    }),
  );
}, 60_000);

test.each([
  ["Use **bold words** here", "bold words here", "**bold words** here"],
  ["Use **bold words** here", "bold words", "bold words"],
  ["Use ***both*** here", "Use both", "Use ***both***"],
  ["Tom &amp; Jo \\* 2", "& Jo *", "&amp; Jo \\*"],
  ["> one\n> two", "\ntwo", "two"],
  ["See [it](/a) now", "it(/a)", "[it](/a)"],
  ["Run:\n```\nmake\n```", "Run:make", "Run:\n```\nmake\n```"],
  ["a\u202eb", "202", "\u202e"],
])("in %j, selecting %j quotes %j", (source, selected, quote) => {
  const { runs, wrappers } = drawn(source);
  const from = shown(runs).indexOf(selected);
  const stretch = select(runs, from, from + selected.length) ?? { start: 0, end: 0 };
  const { start, end } = balanced(stretch, wrappers);
  expect(source.slice(start, end)).toBe(quote);
});

test("what is nested too deeply is not rendered", () => {
  expect(drawMarkdown(`${">".repeat(150)} a`)).toBeNull();
});

test("undoing the edits gives the earlier version", () => {
  const text = fc
    .array(fc.constantFrom("a", "bb", " ", " ", "\n", "😀", "."))
    .map((each) => `${each.join("")}.\n`);
  fc.assert(
    fc.property(text, text, (before, after) => {
      const undone = compare(before, after)
        .flat()
        .reduceRight(
          (now, { start, end, removed }) => now.slice(0, start) + removed + now.slice(end),
          after,
        );
      expect(undone).toBe(before);
      expect(compare(before, before.slice(0, -1))).toEqual([]);
    }),
  );
});

test("cards never overlap, and the favoured one stands by its text if there is room above", () => {
  const cards = [0, 300, 310, 320].map((wanted) => ({ wanted, height: 92 }));
  expect(stack(cards, -1)).toEqual([0, 300, 400, 500]);
  expect(stack(cards, 3)).toEqual([0, 120, 220, 320]);
  expect(
    stack(
      cards.map((card) => ({ ...card, wanted: 10 })),
      3,
    ),
  ).toEqual([0, 100, 200, 300]);
});
