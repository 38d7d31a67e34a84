/** What Chinese, Japanese, Arabic and Russian keyboards send in place of a sign, and phones in place of two. */
const STAND_INS: Record<string, string> = {
  "——": "_",
  "—": "--",
  ー: "-",
  "。": ".",
  "،": ",",
  "؛": ";",
  х: "x",
  Х: "X",
  В: "B",
};
const STAND_IN = new RegExp(Object.keys(STAND_INS).join("|"), "g");
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const ARABIC_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
const INVISIBLE = /\p{Cf}/gu;

/** Notation in the signs that were meant. A Chinese keyboard sends 、 for both a comma and a slash. */
export const asKeyed = (text: string, separator = ",") =>
  text
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (sign) => sign.normalize("NFKC"))
    .replace(ARABIC_DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(STAND_IN, (sign) => STAND_INS[sign] ?? sign)
    .replaceAll("、", separator);
