// Numbers of any size, short enough to stand on a counter or in a sentence.

import { grouped } from "../../../words/format.js";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const raised = (power: number) =>
  String(power)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => RAISED[Number(digit)] ?? "");

const fourFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 }).format;

/** From a base-10 logarithm. */
export function weight(log: number): string {
  if (log === -Infinity) return "0";
  if (log > -3 && log < 5) return fourFigures(10 ** log);
  const power = Math.floor(log);
  return `${(10 ** (log - power)).toFixed(2)} × 10${raised(power)}`;
}

/** A number in decimal, as one short line or as two. Nothing is rounded up. */
export const stack = (digits: string) =>
  digits.length <= 4 ? [digits] : [`${digits[0]}.${digits[1]}×`, `10${raised(digits.length - 1)}`];

export const amount = (digits: string) =>
  digits.length <= 12 ? grouped(Number(digits)) : stack(digits).join("");
