// Values come as base-10 logarithms, because they can be far beyond the range of a number.

import { ticks } from "d3-array";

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

/** Up to ten to this power, labels are written out. */
const PLAIN_EXPONENT = 4;

const plain = (value: number) => value.toLocaleString("en");
const within = ([from, to]: Range, part: number) => from + (to - from) * part;
const tickCount = ([from, to]: Range, spacing: number) =>
  Math.max(2, Math.abs(to - from) / spacing);

export function logAxis([least, most]: Range, pixels: Range, spacing: number): Axis {
  const place = (log: number) => within(pixels, (log - least) / (most - least));
  const tick = (exponent: number): Tick =>
    most < PLAIN_EXPONENT || exponent <= 1
      ? { at: place(exponent), label: plain(10 ** exponent) }
      : { at: place(exponent), label: "10", exponent };
  const count = Math.min(tickCount(pixels, spacing), most - least);
  const exponents = ticks(Math.max(least, 0), most, count).filter(Number.isInteger);
  return { place, ticks: exponents.map(tick) };
}

/** From zero to ten to the power `most`. */
export function linearAxis(most: number, pixels: Range, spacing: number): Axis {
  const unit = most < PLAIN_EXPONENT ? 0 : Math.floor(most);
  const top = 10 ** (most - unit);
  const tick = (value: number) => ({ at: within(pixels, value / top), label: plain(value) });
  return {
    place: (log) => within(pixels, 10 ** (log - most)),
    ticks: ticks(0, top, tickCount(pixels, spacing)).map(tick),
    unit: unit || undefined,
  };
}
