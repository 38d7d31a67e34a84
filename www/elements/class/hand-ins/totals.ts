// What some hand-ins add up to.

import { HANDED_IN, type HandIn, type Series } from "../../../state/hand-in.js";
import { bySize, type Size, sameSize } from "../../../state/sizes.js";
import type { Bar } from "../chart.js";

export const rowOn = ({ rows }: HandIn, size: Size) => rows.find((row) => sameSize(row, size));

/** Each size on which anyone has a number in one of `series`: equal sides first, and rising. */
export function sizesIn(handIns: HandIn[], series: readonly Series[] = HANDED_IN): Size[] {
  const sizes = new Map<string, Size>();
  for (const row of handIns.flatMap(({ rows }) => rows)) {
    const { red, blue } = row;
    if (series.some((name) => row[name] !== undefined)) sizes.set(`${red}x${blue}`, { red, blue });
  }
  return [...sizes.values()].sort(bySize);
}

/** How often each value comes. */
export function tallied<Value>(values: Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** How many gave each number of moves on a size. */
export function barsOn(handIns: HandIn[], size: Size): Bar[] {
  const rows = handIns.flatMap((one) => rowOn(one, size) ?? []);
  return HANDED_IN.flatMap((series) => {
    const counts = tallied(rows.flatMap((row) => row[series] ?? []));
    return [...counts].map(([value, count]) => ({ series, value, count }));
  });
}
