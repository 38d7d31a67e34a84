// The rows as they are shown.

import type { Size } from "../shared/sizes.js";
import { sameSize } from "../shared/sizes.js";
import { solved } from "../shared/standard.js";
import type { Row, Work } from "./work.js";

export interface Line extends Row {
  /** Whether `moves` is the known answer, standing in for a result that the pupil has not got. */
  given?: boolean;
  /** From the result for one fewer a side, and from that row's own difference. */
  difference?: number;
  second?: number;
  /** What the pupil's formula gives. */
  formula?: string;
}

export type Column = Exclude<keyof Line, "red" | "blue" | "given">;

export const isEqual = ({ red, blue }: Size) => red === blue;

const minus = (value?: number, other?: number) =>
  value === undefined || other === undefined ? undefined : value - other;

/** A line for each of `sizes`: equal sides first, and rising. */
export function linesOf({ rows }: Work, sizes: Size[], given: Size[]): Line[] {
  const lines: Line[] = sizes.map((size) => ({
    ...size,
    ...rows.find((row) => sameSize(row, size)),
  }));
  for (const line of lines) {
    line.given = line.moves === undefined && given.some((size) => sameSize(size, line));
    if (line.given) line.moves = solved(line).length;
  }
  lines.sort((a, b) => Number(isEqual(b)) - Number(isEqual(a)) || a.red - b.red || a.blue - b.blue);
  lines.filter(isEqual).forEach((line, place) => {
    const above = lines[place - 1]?.red === line.red - 1 ? lines[place - 1] : undefined;
    line.difference = minus(line.moves, above?.moves);
    line.second = minus(line.difference, above?.difference);
  });
  return lines;
}
