// The rows as they are shown.

import type { Size } from "../shared/sizes.js";
import { sameSize } from "../shared/sizes.js";
import type { Row, Work } from "./work.js";

export interface Line extends Row {
  /** From the result for one fewer a side, and from that row's own difference. */
  difference?: number;
  second?: number;
  /** What the pupil's formula gives. */
  formula?: string;
}

export type Column = Exclude<keyof Line, "red" | "blue">;

export const isEqual = ({ red, blue }: Size) => red === blue;

const minus = (value?: number, other?: number) =>
  value === undefined || other === undefined ? undefined : value - other;

/** A line for each of `sizes`: equal sides first, and rising. */
export function linesOf({ rows }: Work, sizes: Size[]): Line[] {
  const lines: Line[] = sizes.map((size) => ({
    ...size,
    ...rows.find((row) => sameSize(row, size)),
  }));
  lines.sort((a, b) => Number(isEqual(b)) - Number(isEqual(a)) || a.red - b.red || a.blue - b.blue);
  lines.filter(isEqual).forEach((line, place) => {
    const above = lines[place - 1]?.red === line.red - 1 ? lines[place - 1] : undefined;
    line.difference = minus(line.moves, above?.moves);
    line.second = minus(line.difference, above?.difference);
  });
  return lines;
}
