// Lines of words for a saved picture, which has no layout of its own.

/** Chinese is twice as wide, and may break anywhere but before a mark of punctuation. */
const WIDE = /[\u3000-\u9fff\uff00-\uffef]/g;
const WORDS = / ?(\p{Script=Han}|[^ \p{Script=Han}]+)[^ \p{L}\p{N}]*/gu;
/** A formula among right-to-left words would be turned round if a line ended in it. */
const FORMULA = /\u2066([^\u2068\u2069]|\u2068.*?\u2069)*\u2069/g;

/** Each has at most `letters`, unless one word is longer. */
export function wrapped(text: string, letters: number, isRtl: boolean): string[] {
  const lines: string[] = [];
  const tidied = text
    .replace(/\s+/g, " ")
    .replace(FORMULA, (formula) => formula.replaceAll(" ", "\u00a0"));
  for (const word of tidied.trim().match(WORDS) ?? []) {
    const longer = lines.at(-1) + word;
    if (lines.length > 0 && longer.replace(WIDE, "ww").length <= letters)
      lines[lines.length - 1] = longer;
    else lines.push(word.trim());
  }
  return lines.map((line) => (isRtl ? `\u2067${line}\u2069` : line));
}
