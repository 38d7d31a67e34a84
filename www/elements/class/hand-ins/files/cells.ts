// What the readers of both kinds of file do with a cell.

import { readWhole } from "../../../../engine/core.js";
import { problem, typed } from "../../../../engine/message.js";
import { readExtras, readStamp } from "../../../../state/hand-in.js";
import { isExtra } from "../../../../state/work.js";

/** More than the longest line takes. */
const MOST_MOVES = 1e13;

/** A heading is known by its letters alone, in either case. */
export const lettersOf = (heading: string) =>
  heading
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}]/gu, "");

export const movesIn = (heading: string, cell: string) =>
  cell ? readWhole(heading, cell, 0, MOST_MOVES) : undefined;

export function stampIn(heading: string, cell: string) {
  const stamp = readStamp(cell);
  if (cell && !stamp) throw problem("changed_cell", { heading, text: typed(cell) });
  return stamp;
}

export function extrasIn(heading: string, cell: string) {
  const extras = readExtras(cell);
  if (extras && !extras.every(isExtra))
    throw problem("changed_cell", { heading, text: typed(cell) });
  return extras;
}

/** `keys` says what each heading stands for, if anything. */
export function checkColumns(header: string[], keys: (string | undefined)[]): void {
  const twice = header.find((_, place) => keys[place] && keys.indexOf(keys[place]) < place);
  if (twice) throw problem("column_twice", { text: typed(twice) });
}

export function checkWidth(header: string[], cells: string[]): void {
  if (cells.slice(header.length).some(Boolean)) throw problem("extra_cells");
}

/** Any refusal says which row it is about. */
export function forEachLine(lines: string[][], read: (cells: string[]) => void): void {
  for (const [place, cells] of lines.entries()) {
    try {
      read(cells);
    } catch (error) {
      throw problem("in_row", { row: place + 1, why: error as ReturnType<typeof problem> });
    }
  }
}
