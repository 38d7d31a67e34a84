// Lines of words for a saved picture, which has no layout of its own.

/** Chinese is twice as wide, and may break anywhere but before a mark of punctuation. */
const WIDE = /[\u3000-\u9fff\uff00-\uffef]/g;
const WORDS = /\s*(\p{Script=Han}|[^\s\p{Script=Han}]+)[^\s\p{L}\p{N}]*/gu;

/** Each has at most `letters`, unless one word is longer. */
export function wrapped(text: string, letters: number, isRtl: boolean): string[] {
  const lines: string[] = [];
  for (const word of text.replace(/\s+/g, " ").trim().match(WORDS) ?? []) {
    const longer = lines.at(-1) + word;
    if (lines.length > 0 && longer.replace(WIDE, "ww").length <= letters)
      lines[lines.length - 1] = longer;
    else lines.push(word.trim());
  }
  return lines.map((line) => (isRtl ? `\u2067${line}\u2069` : line));
}
