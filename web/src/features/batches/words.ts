/** Which words of a column's values are not those of most rows. */

const TOKEN = /[\p{L}\p{N}\p{M}]+|\s+|\S/gu;

export interface Run {
  text: string;
  differs: boolean;
  offset: number;
}

export function usualWords(texts: string[]): Set<string> {
  const holders = new Map<string, number>();
  for (const text of texts) {
    for (const word of new Set(text.match(TOKEN))) holders.set(word, (holders.get(word) ?? 0) + 1);
  }
  return new Set([...holders].flatMap(([word, count]) => (count * 2 > texts.length ? word : [])));
}

/** The whole text, in stretches. */
export function runsOf(text: string, usual: Set<string>): Run[] {
  const runs: Run[] = [];
  const tokens = [...text.matchAll(TOKEN)];
  for (const [place, { 0: word, index }] of tokens.entries()) {
    const last = runs.at(-1);
    const next = tokens[place + 1]?.[0];
    const joins = last?.differs === true && next !== undefined && !usual.has(next);
    const differs = word === " " ? joins : !usual.has(word);
    if (last?.differs === differs) last.text += word;
    else runs.push({ text: word, differs, offset: index });
  }
  return runs;
}
