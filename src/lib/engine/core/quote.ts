const LONGEST_QUOTE = 24;
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** Someone's text, made fit for a message: short, and with nothing that a terminal would obey. */
export function quote(text: string): string {
  const shown = text
    .slice(0, LONGEST_QUOTE)
    .replace(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return `“${shown}${text.length > LONGEST_QUOTE ? '…' : ''}”`;
}
