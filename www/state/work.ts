// A pupil's work, its stored form, and the changes that can be made to it.

import { Count, limitOf } from "../engine/small.js";
import { type Size, sameSize } from "./sizes.js";
import type { Format } from "./store.js";

/** Those that a pupil can type in. */
export const CELLS = ["prediction", "moves", "hops", "slides"] as const;
export type Cell = (typeof CELLS)[number];

/** The fewest moves of a win in this browser, alone and with help. */
const WINS = ["played", "helped"] as const;

export type Row = Size & { [cell in Cell | (typeof WINS)[number]]?: number };

export type Result = Row & { moves: number; isHelped: boolean };

export interface Work {
  rows: Row[];
  formula?: string;
  /** From a table of unequal sides alone, where the other would be no answer and this one a spoiler. */
  unequalFormula?: string;
  /** The pupil's, for handing in. */
  name?: string;
  /** The drawn boards that have been won as levels, each as `boards` has it, with its rules. */
  boards?: string[];
  /** The games on the levels, written as `kept` is. */
  games?: string;
  /** See store.ts. */
  edits?: string[];
}

export type FormulaSlot = "formula" | "unequalFormula";

export const EMPTY: Work = { rows: [] };
/** Every release must go on reading each version that came before. */
const VERSION = 1;

const isCount = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

export const isRow = (row: Partial<Row> | null) =>
  [row?.red, row?.blue].every((side) => isCount(side, 1, limitOf(Count.Red))) &&
  [...CELLS, ...WINS].every(
    (cell) => row?.[cell] === undefined || isCount(row[cell], 0, Number.MAX_SAFE_INTEGER),
  );

const encode = (work: Work) => JSON.stringify({ version: VERSION, ...work });

export const isText = (value: unknown) => value === undefined || typeof value === "string";

function decode(stored: string): Work | undefined {
  try {
    const { version, rows, formula, unequalFormula, name, boards, games, edits } =
      JSON.parse(stored);
    const isWritten =
      [formula, unequalFormula, name, games].every(isText) && (boards ?? []).every(isText);
    return version === VERSION && rows.every(isRow) && isWritten
      ? {
          rows,
          formula,
          unequalFormula,
          name,
          boards,
          games,
          ...(Array.isArray(edits) && { edits }),
        }
      : undefined;
  } catch {
    return undefined;
  }
}

export const TABLE: Format<Work> = { key: "swapping-counters.table", empty: EMPTY, encode, decode };

/** Changes the row of a size, which is added if need be. */
export function withRow(work: Work, { red, blue }: Row, edit: (row: Row) => Row): Work {
  const old = work.rows.find((row) => sameSize(row, { red, blue }));
  return { ...work, rows: [...work.rows.filter((row) => row !== old), edit(old ?? { red, blue })] };
}

/** A game that was played takes the place of a worse result of its kind, or of none. */
export const withResult = (work: Work, { isHelped, ...result }: Result) =>
  withRow(work, result, (row) => {
    if (isHelped) return { ...row, helped: Math.min(result.moves, row.helped ?? Infinity) };
    const played = Math.min(result.moves, row.played ?? Infinity);
    return { ...row, ...(result.moves <= (row.moves ?? Infinity) && result), played };
  });

export const isEmpty = ({ rows, formula, unequalFormula, name, boards, games }: Work) =>
  rows.length === 0 && !formula && !unequalFormula && !name && !boards && !games;
