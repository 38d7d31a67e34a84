/** What Chinese, Japanese, Arabic and Russian keyboards send in place of a sign. */
const STAND_INS: Record<string, string> = {
  "——": "_",
  "—": "-",
  ー: "-",
  "。": ".",
  "،": ",",
  "、": ",",
  "؛": ";",
  х: "x",
  Х: "X",
  В: "B",
};
const STAND_IN = new RegExp(Object.keys(STAND_INS).join("|"), "g");
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const ARABIC_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
const INVISIBLE = /\p{Cf}/gu;

/** In a drawing, 、 is from the slash key and not the comma, and a phone has made — of two gaps. */
export const asKeyedRows = (text: string) =>
  asKeyed(text.replaceAll("、", "/").replace(/(?<!\u2014)\u2014(?!\u2014)/g, "--"));

/** Notation in the signs that were meant. */
export const asKeyed = (text: string): string =>
  text
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (sign) => sign.normalize("NFKC"))
    .replace(ARABIC_DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(STAND_IN, (sign) => STAND_INS[sign] ?? sign);
