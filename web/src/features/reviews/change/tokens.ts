import { common, createLowlight } from "lowlight";
import type { Token } from "./pieces";

const lowlight = createLowlight(common);
lowlight.registerAlias({ xml: ["vue", "svelte", "htm"], python: ["pyi"], json: ["jsonl"] });

type Node = ReturnType<typeof lowlight.highlight>["children"][number];

/** Some grammars take quadratic time over one line. */
const LINE_CHARS = 2000;
const TEXT_CHARS = 1_000_000;

/** Each line's tokens. The lines are read as one text, since strings and comments span them. */
export function tokensOf(path: string, lines: string[]): Token[][] {
  const language = path.toLowerCase().split(/[./]/).at(-1) ?? "";
  const text = lines.map((line) => (line.length > LINE_CHARS ? "" : line)).join("\n");
  if (!lowlight.registered(language) || text.length > TEXT_CHARS) return [];
  let line: Token[] = [];
  const all = [line];
  function visit(node: Node, name: string) {
    if (node.type === "element") {
      const own = String(node.properties.className).split(",")[0] ?? name;
      for (const child of node.children) visit(child, own);
    } else if (node.type === "text") {
      node.value.split("\n").forEach((part, at) => {
        if (at > 0) {
          line = [];
          all.push(line);
        }
        if (part) line.push([(line.at(-1)?.[0] ?? 0) + part.length, name]);
      });
    }
  }
  for (const node of lowlight.highlight(language, text).children) visit(node, "");
  return all;
}
