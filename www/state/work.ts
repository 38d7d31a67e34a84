// One person's work, and the changes that can be made to it.

import { Count, limitOf } from "../engine/core.js";
import type { Attributes } from "./attributes.js";
import { type Size, sameSize } from "./sizes.js";

/** Those that a pupil can type in. */
export const CELLS = ["prediction", "moves", "hops", "slides"] as const;
export type Cell = (typeof CELLS)[number];

/** The fewest moves of a win, alone and with help. Only a board writes these. */
const WINS = ["played", "helped"] as const;

export type Row = Size & { [cell in Cell | (typeof WINS)[number]]?: number };

export type Result = Size & { moves: number; hops?: number; slides?: number; isHelped: boolean };

/** A drawn board that was won as a level. It is written as in `boards`, with its rules. */
export interface Extra {
  board: string;
  moves?: number;
}

/** A game on a board that was opened from a table. */
export interface TableGame {
  attributes: Attributes;
  isOver: boolean;
}

export interface Work {
  rows: Row[];
  formula?: string;
  /** From a table of unequal sides alone, where the other would be no answer and this one a spoiler. */
  unequalFormula?: string;
  name?: string;
  extras?: Extra[];
  /** The games on the levels and on the lesson's stages, each written as `kept` is. */
  levelGames?: string;
  lessonGames?: string;
  /** By size and rules. */
  tableGames?: Record<string, TableGame>;
  /** The board that a table was left showing. */
  opened?: Size & { table: string };
  /** The latest games that were played from their first move. Any other moves came with a link. */
  trails?: string[];
}

export type FormulaSlot = "formula" | "unequalFormula";

export const EMPTY: Work = { rows: [] };

const isCount = (value: unknown, least = 0, most = Number.MAX_SAFE_INTEGER) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

export const isText = (value: unknown) => value === undefined || typeof value === "string";

export const isSize = ({ red, blue }: Size) =>
  [red, blue].every((side) => isCount(side, 1, limitOf(Count.Red)));

export const isCountIfAny = (value: unknown) => value === undefined || isCount(value);

const isRow = (row: Row) =>
  isSize(row) && [...CELLS, ...WINS].every((cell) => isCountIfAny(row[cell]));

export const isExtra = ({ board, moves }: Extra) =>
  typeof board === "string" && isCountIfAny(moves);

const textsOf = (work: Work) => [
  work.formula,
  work.unequalFormula,
  work.name,
  work.levelGames,
  work.lessonGames,
];

/** A win with help is of no more interest once the pupil has matched it alone. */
export const unmatchedHelp = ({ played = Infinity, helped }: Row) =>
  helped !== undefined && helped < played ? helped : undefined;

/** It may throw for a value that has not even the shape of work. */
export function isWork(work: Work): boolean {
  return (
    work.rows.every(isRow) && textsOf(work).every(isText) && (work.extras ?? []).every(isExtra)
  );
}

export function isEmpty(work: Work): boolean {
  const lists = [work.rows, work.extras ?? [], Object.keys(work.tableGames ?? {})];
  return !textsOf(work).some(Boolean) && lists.every((list) => list.length === 0);
}

/** Changes the row of a size, which is added if need be. */
export function withRow(work: Work, { red, blue }: Size, edit: (row: Row) => Row): Work {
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

export function withExtra(work: Work, board: string, moves: number): Work {
  const extras = work.extras ?? [];
  const old = extras.find((extra) => extra.board === board);
  const best = { board, moves: Math.min(moves, old?.moves ?? Infinity) };
  return { ...work, extras: [...extras.filter((extra) => extra !== old), best] };
}
