// Values come as base-10 logarithms, because they can be far beyond the range of a number.
// Below 1 the logarithm goes on as a straight line, which gives 0 a place.

import { ticks } from "d3-array";
import { grouped, type Voice } from "../../words/format.js";

export interface Tick {
  at: number;
  label: string;
  /** Written raised, after the label. */
  exponent?: number;
}

export interface Axis {
  /** The pixel for a logarithm. */
  place(log: number): number;
  ticks: Tick[];
  /** The labels count in units of ten to this power. */
  unit?: number;
}

export type Range = [from: number, to: number];

const LOG_OF_ZERO = -Math.LOG10E;
/** Up to ten to this power, labels are written out. */
const PLAIN_EXPONENT = 4;
const WHOLE: Range = [0, 1];

const plain = (voice: Voice, value: number) => grouped(voice, value, { maximumFractionDigits: 9 });
const within = ([from, to]: Range, part: number) => from + (to - from) * part;
const partOf = (range: Range, [from, to]: Range): Range => [within(range, from), within(range, to)];
const mapping =
  ([from, to]: Range, pixels: Range) =>
  (value: number) =>
    within(pixels, (value - from) / (to - from));
const tickCount = ([from, to]: Range, spacing: number) =>
  Math.max(2, Math.abs(to - from) / spacing);

export const logOf = (value: number) => (value < 1 ? (1 - value) * LOG_OF_ZERO : Math.log10(value));

/** `shown` is the part of the range that is in view, here and below. */
export function logAxis(
  voice: Voice,
  range: Range,
  pixels: Range,
  spacing: number,
  shown = WHOLE,
): Axis {
  const [least, most] = partOf(range, shown);
  const place = mapping([least, most], pixels);
  const count = tickCount(pixels, spacing);
  const valued = (value: number) => ({ at: place(logOf(value)), label: plain(voice, value) });
  const tick = (exponent: number): Tick =>
    Number.isInteger(exponent) && (most < PLAIN_EXPONENT || exponent <= 1)
      ? valued(10 ** exponent)
      : { at: place(exponent), label: "10", exponent };
  const from = Math.max(least, 0);
  const powers = ticks(from, most, Math.min(count, most - least)).filter(Number.isInteger);
  const zero = least <= LOG_OF_ZERO && Math.abs(place(LOG_OF_ZERO) - place(0)) > spacing / 3;
  if (powers.length >= 2)
    return { place, ticks: [...(zero ? [valued(0)] : []), ...powers.map(tick)] };
  if (most >= PLAIN_EXPONENT) return { place, ticks: ticks(from, most, count).map(tick) };
  const values = ticks(10 ** from, 10 ** Math.max(most, 0), count / 2);
  return { place, ticks: values.map(valued).filter(() => most >= 0) };
}

/** From zero to ten to the power `most`. */
export function linearAxis(
  voice: Voice,
  most: number,
  pixels: Range,
  spacing: number,
  shown = WHOLE,
): Axis {
  const unit = most < PLAIN_EXPONENT ? 0 : Math.floor(most);
  const range = partOf([0, 10 ** (most - unit)], shown);
  const at = mapping(range, pixels);
  const count = Math.min(
    tickCount(pixels, spacing),
    unit ? Infinity : Math.max(range[1] - range[0], 2),
  );
  return {
    place: (log) =>
      at(log < 0 ? Math.max(1 - log / LOG_OF_ZERO, 0) / 10 ** unit : 10 ** (log - unit)),
    ticks: ticks(...range, count).map((value) => ({ at: at(value), label: plain(voice, value) })),
    unit: unit || undefined,
  };
}

/** A row for each of `count` things, placed by their index from 0 and not by a logarithm. */
export function rowAxis(
  count: number,
  name: (index: number) => string,
  pixels: Range,
  spacing: number,
  shown = WHOLE,
): Axis {
  const [least, most] = partOf([-0.6, count - 0.4], shown);
  const place = mapping([least, most], pixels);
  const numbers = ticks(least + 1, most + 1, Math.min(tickCount(pixels, spacing), most - least));
  const rows = numbers.filter(Number.isInteger).map((number) => number - 1);
  return { place, ticks: rows.map((row) => ({ at: place(row), label: name(row) })) };
}
