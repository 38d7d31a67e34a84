// What a pupil hands in, and its short code.

import { decode as fromBase64, encode as toBase64 } from "base64-arraybuffer";
import { bySize, type Size } from "./sizes.js";
import type { Stamp } from "./turns.js";
import {
  type Extra,
  isCountIfAny,
  isExtra,
  isSize,
  isText,
  type Row,
  unmatchedHelp,
  type Work,
} from "./work.js";

/** `moves` is the best win alone. `typed` stands under Fewest moves with no such win behind it. */
export const HANDED_IN = ["prediction", "moves", "helped", "typed"] as const;
export type Series = (typeof HANDED_IN)[number];

export type Answers = Size & { [series in Series]?: number };

/** The first releases' hand-ins have no stamp, nor has one that a teacher has typed. */
export interface HandIn extends Partial<Stamp> {
  name?: string;
  formula?: string;
  rows: Answers[];
  extras?: Extra[];
}

/** In characters, in rows and in boards. */
export const LONGEST = { name: 60, formula: 500, table: 100, extras: 40 };

/** Every release must go on reading the codes of those before. */
const PREFIX = "SC1.";
export const CODES = /SC1\.(?:(?!SC1\.)[a-z\d+/])*/gi;

/** A name is kept as a file gives it back. */
export const singleSpaced = (text: string) => text.replace(/\s+/g, " ").trim();

export const hasAnswer = (row: Partial<Answers>) =>
  HANDED_IN.some((series) => row[series] !== undefined);

function answersOf(row: Row): Answers {
  const { red, blue, prediction, moves, played } = row;
  return {
    red,
    blue,
    prediction,
    moves: played,
    helped: unmatchedHelp(row),
    typed: moves === played ? undefined : moves,
  };
}

export const handInOf = (work: Work, formula?: string, stamp?: Stamp): HandIn => ({
  id: stamp?.id,
  time: stamp?.time,
  name: work.name,
  formula,
  rows: work.rows.map(answersOf).filter(hasAnswer).sort(bySize),
  extras: work.extras,
});

const isAnswers = (row: Answers) =>
  isSize(row) && HANDED_IN.every((series) => isCountIfAny(row[series]));

/** It may throw for a value that has not even the shape of one. */
export const isHandIn = ({ name, formula, rows, extras = [] }: HandIn) =>
  [name, formula].every(isText) && rows.every(isAnswers) && extras.every(isExtra);

/** A class notes when a hand-in with no id arrived, under this in place of one. */
const NO_ID = "none";

export const writeStamp = ({ id = NO_ID, time }: Partial<Stamp>) =>
  time === undefined ? "" : `${id}-${time.toString(36)}`;

export function readStamp(text: string): Partial<Stamp> | undefined {
  const [, id, time = ""] = text.toLowerCase().match(/^([a-z]{10}|none)-([a-z\d]{1,9})$/) ?? [];
  if (!id) return undefined;
  return { id: id === NO_ID ? undefined : id, time: Number.parseInt(time, 36) };
}

/** Like `R..B:strict=5 .RRB:2:free=4`. */
export const writeExtras = (extras: Extra[] = []) =>
  extras.map(({ board, moves }) => (moves === undefined ? board : `${board}=${moves}`)).join(" ");

export function readExtras(text: string): Extra[] | undefined {
  return text.match(/\S+/g)?.map((entry) => {
    const [board = "", moves] = entry.split("=");
    return { board, moves: moves === undefined ? undefined : Number(moves) };
  });
}

const writeRow = (row: Answers) =>
  [row.red, row.blue, ...HANDED_IN.map((series) => row[series])].join().replace(/,+$/, "");

function readRow(written: string): Answers {
  const numbers = written.split(",").map((cell) => (cell ? Number(cell) : undefined));
  const [red = 0, blue = 0, prediction, moves, helped, typed] = numbers;
  return { red, blue, prediction, moves, helped, typed };
}

/** Two characters that show whether the rest was copied rightly. */
const checkOf = (text: string) =>
  [...text]
    .reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1291, 0)
    .toString(36)
    .padStart(2, "0");

/** It has no sign that a chat would turn into italics, and a name in it cannot be read from the wall. */
export function toCode(handIn: HandIn): string {
  const { name = "", formula = "", rows, extras } = handIn;
  const fields = [
    name,
    formula,
    rows.map(writeRow).join(" "),
    writeStamp(handIn),
    writeExtras(extras),
  ];
  const { buffer } = new TextEncoder().encode(JSON.stringify(fields));
  const text = toBase64(buffer).replaceAll("=", "");
  return PREFIX + text + checkOf(text);
}

/** Undefined if it has been cut short or changed. */
export function fromCode(code: string): HandIn | undefined {
  const text = code.slice(PREFIX.length, -2);
  try {
    const json = new TextDecoder().decode(fromBase64(text));
    const [name, formula, rows, stamp = "", extras = ""] = JSON.parse(json);
    const handIn = {
      ...readStamp(stamp),
      name: name || undefined,
      formula: formula || undefined,
      rows: (rows.match(/\S+/g) ?? []).map(readRow),
      extras: readExtras(extras),
    };
    return code.endsWith(checkOf(text)) && isHandIn(handIn) ? handIn : undefined;
  } catch {
    return undefined;
  }
}
