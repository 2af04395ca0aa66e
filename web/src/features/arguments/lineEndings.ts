/** A textarea turns every line ending into "\n". An edit must not do that to a file. */

export function asShown(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Where the shown text's `offset` lies in the real one. */
function realOffset(text: string, offset: number): number {
  let real = 0;
  for (let shown = 0; shown < offset; shown++) real += text.startsWith("\r\n", real) ? 2 : 1;
  return real;
}

/** `text` after its textarea came to hold `typed`. New lines end as most of the old ones do. */
export function applyTyping(text: string, typed: string): string {
  if (!text.includes("\r")) return typed;
  const shown = asShown(text);
  const shorter = Math.min(shown.length, typed.length);
  let head = 0;
  while (head < shorter && shown[head] === typed[head]) head++;
  let tail = 0;
  while (tail < shorter - head && shown.at(-1 - tail) === typed.at(-1 - tail)) tail++;

  const count = (part: string, whole: string) => whole.split(part).length - 1;
  const ending = 2 * count("\r\n", text) >= count("\n", shown) ? "\r\n" : "\n";
  const pieces = [
    text.slice(0, realOffset(text, head)),
    typed.slice(head, typed.length - tail).replaceAll("\n", ending),
    text.slice(realOffset(text, shown.length - tail)),
  ];
  // A lone "\r" that comes to stand before a "\n" would merge with it into one line ending.
  return pieces.reduce((a, b) => (a.endsWith("\r") && b.startsWith("\n") ? `${a}\n${b}` : a + b));
}
