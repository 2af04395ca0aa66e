/** Characters that take no space, pass for a space, or change the direction of the text. */

const HIDDEN = String.raw`\r(?!\n)|[[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]--[ \t\n\r]]`;
const ANY_HIDDEN = new RegExp(HIDDEN, "v");
// A well-formed emoji may hold joiners and selectors, and hides nothing.
const EMOJI_OR_HIDDEN = new RegExp(String.raw`\p{RGI_Emoji}|(${HIDDEN})`, "gv");

export interface Piece {
  text: string;
  hidden: boolean;
  offset: number;
}

export function splitHidden(text: string): Piece[] {
  const pieces: Piece[] = [];
  let offset = 0;
  const take = (end: number, hidden: boolean) => {
    if (end > offset) pieces.push({ text: text.slice(offset, end), hidden, offset });
    offset = end;
  };
  if (ANY_HIDDEN.test(text)) {
    for (const match of text.matchAll(EMOJI_OR_HIDDEN)) {
      if (match[1] === undefined) continue;
      take(match.index, false);
      take(match.index + match[0].length, true);
    }
  }
  take(text.length, false);
  return pieces;
}

export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** For places that take no markup, such as an option or the tab's title. */
export function spellHidden(text: string): string {
  return splitHidden(text)
    .map((piece) => (piece.hidden ? `[${codePoint(piece.text)}]` : piece.text))
    .join("");
}
