// A pupil's work, its stored form, and the changes that can be made to it.

import { Count, limitOf } from "../engine/small.js";
import { type Size, sameSize } from "./sizes.js";

/** Those that a pupil can type in. */
export const CELLS = ["prediction", "moves", "hops", "slides"] as const;
export type Cell = (typeof CELLS)[number];

/** `helped` is the fewest moves in which the size was won with help. */
export type Row = Size & { [cell in Cell | "helped"]?: number };

export type Result = Required<Omit<Row, "prediction" | "helped">> & { isHelped: boolean };

export interface Work {
  rows: Row[];
  formula?: string;
  /** From a table of unequal sides alone, where the other would be no answer and this one a spoiler. */
  unequalFormula?: string;
}

export type FormulaSlot = Exclude<keyof Work, "rows">;

export const EMPTY: Work = { rows: [] };
/** Every release must go on reading each version that came before. */
const VERSION = 1;

const isCount = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

const isRow = (row: Partial<Row> | null) =>
  [row?.red, row?.blue].every((side) => isCount(side, 1, limitOf(Count.Red))) &&
  ([...CELLS, "helped"] as const).every(
    (cell) => row?.[cell] === undefined || isCount(row[cell], 0, Number.MAX_SAFE_INTEGER),
  );

export const encode = (work: Work) => JSON.stringify({ version: VERSION, ...work });

/** Undefined unless every part of it can be read. */
export function decode(stored: string): Work | undefined {
  try {
    const { version, rows, formula, unequalFormula } = JSON.parse(stored);
    const written = [formula, unequalFormula].every(
      (text) => text === undefined || typeof text === "string",
    );
    return version === VERSION && rows.every(isRow) && written
      ? { rows, formula, unequalFormula }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Changes the row of a size, which is added if need be. */
export function withRow(work: Work, { red, blue }: Row, edit: (row: Row) => Row): Work {
  const old = work.rows.find((row) => sameSize(row, { red, blue }));
  return { ...work, rows: [...work.rows.filter((row) => row !== old), edit(old ?? { red, blue })] };
}

/** A game that was played takes the place of a worse result of its kind, or of none. */
export const withResult = (work: Work, { isHelped, ...result }: Result) =>
  withRow(work, result, (row) => {
    if (isHelped) return { ...row, helped: Math.min(result.moves, row.helped ?? Infinity) };
    return result.moves <= (row.moves ?? Infinity) ? { ...row, ...result } : row;
  });

export const isEmpty = ({ rows, formula, unequalFormula }: Work) =>
  rows.length === 0 && !formula && !unequalFormula;
