// A pupil's work, its stored form, and the changes that can be made to it.

export const CELLS = ["prediction", "moves", "hops", "slides"] as const;
export type Cell = (typeof CELLS)[number];

export type Row = { red: number; blue: number } & { [cell in Cell]?: number };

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
  [row?.red, row?.blue].every((side) => isCount(side, 1, 1e6)) &&
  CELLS.every(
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
  const old = work.rows.find((row) => row.red === red && row.blue === blue);
  return { ...work, rows: [...work.rows.filter((row) => row !== old), edit(old ?? { red, blue })] };
}

/** A game that was played takes the place of a worse result, or of none. */
export const withResult = (work: Work, result: Required<Omit<Row, "prediction">>) =>
  withRow(work, result, (row) =>
    result.moves <= (row.moves ?? Infinity) ? { ...row, ...result } : row,
  );

export const isEmpty = ({ rows, formula, unequalFormula }: Work) =>
  rows.length === 0 && !formula && !unequalFormula;
