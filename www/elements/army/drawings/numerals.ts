// Numbers of any size, short enough to stand on a counter or in a sentence.

import { fixed, grouped, type Voice } from "../../../words/format.js";
import { marksOf } from "../../../words/marks.js";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const raised = (power: number) =>
  String(power)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => RAISED[Number(digit)] ?? "");

/** From a base-10 logarithm. */
export function weight(voice: Voice, log: number): string {
  if (log === -Infinity) return "0";
  if (log > -3 && log < 5) return grouped(voice, 10 ** log, { maximumSignificantDigits: 4 });
  const power = Math.floor(log);
  return `${fixed(voice, 10 ** (log - power), 2)} × 10${raised(power)}`;
}

/** A number in decimal, as one short line or as two. Nothing is rounded up. */
export const stack = (voice: Voice, digits: string) =>
  digits.length <= 4
    ? [digits]
    : [`${digits[0]}${marksOf(voice).point}${digits[1]}×`, `10${raised(digits.length - 1)}`];

export const amount = (voice: Voice, digits: string) =>
  digits.length <= 12 ? grouped(voice, Number(digits)) : stack(voice, digits).join("");
