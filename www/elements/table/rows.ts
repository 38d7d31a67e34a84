// The rows as they are shown.

import { bySize, isEven, type Size, sameSize, solutionOf } from "../../state/sizes.js";
import { type Row, unmatchedHelp, type Work } from "../../state/work.js";

export interface ShownRow extends Row {
  /** Whether `moves` is the known answer, standing in for a result that the pupil has not got. */
  given?: boolean;
  /** Where only wins count, what was typed under Fewest moves in place of one. */
  guess?: number;
  /** From the result for one fewer a side, and from that row's own difference. */
  difference?: number;
  second?: number;
  /** What the pupil's formula gives. */
  formula?: string;
  /** Whether that could not be worked out, which says nothing against it. */
  isUntold?: boolean;
}

export type Column = Exclude<
  keyof ShownRow,
  "red" | "blue" | "given" | "played" | "guess" | "isUntold"
>;

export const shortened = (value: string) => (value.length > 16 ? `${value.slice(0, 12)}…` : value);

const minus = (value?: number, other?: number) =>
  value === undefined || other === undefined ? undefined : value - other;

/** A row for each of `sizes`: equal sides first, and rising. */
export function rowsOf(
  work: Work,
  sizes: Size[],
  given: Size[],
  countsOnlyWins = false,
): ShownRow[] {
  const rows: ShownRow[] = sizes.map((size) => ({
    ...size,
    ...work.rows.find((row) => sameSize(row, size)),
  }));
  for (const row of rows) {
    row.helped = unmatchedHelp(row);
    if (countsOnlyWins && row.moves !== row.played) {
      row.guess = row.moves;
      row.moves = row.played;
    }
    if (row.played === row.moves) row.played = undefined;
    row.given = row.moves === undefined && given.some((size) => sameSize(size, row));
    if (row.given) row.moves = solutionOf(row).length;
  }
  rows.sort(bySize);
  rows.filter(isEven).forEach((row, place) => {
    const above = rows[place - 1]?.red === row.red - 1 ? rows[place - 1] : undefined;
    row.difference = minus(row.moves, above?.moves);
    row.second = minus(row.difference, above?.difference);
  });
  return rows;
}
