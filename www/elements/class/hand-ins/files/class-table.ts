// A class's file has a line for each hand-in, and a column for each kind of answer on each size.

import { Count, limitOf, readWhole } from "../../../../engine/core.js";
import { problem } from "../../../../engine/message.js";
import {
  type Answers,
  HANDED_IN,
  type HandIn,
  type Series,
  writeExtras,
  writeStamp,
} from "../../../../state/hand-in.js";
import { bySize, isEven, type Size } from "../../../../state/sizes.js";
import type { Value } from "../../../controls/spreadsheet.js";
import { unguarded, withoutDirections } from "../../../results/csv.js";
import { HEADINGS } from "../../../results/headings.js";
import { checkLengths, MOST } from "../limits.js";
import type { Arrival, Received } from "../school-class.js";
import { rowOn, sizesIn } from "../totals.js";
import {
  checkColumns,
  checkWidth,
  extrasIn,
  forEachLine,
  lettersOf,
  movesIn,
  stampIn,
} from "./cells.js";
import { FIRST_HEADINGS, NO_NAME } from "./first-headings.js";

const TEXTS = ["name", "formula", "extras", "file", "stamp"] as const;
type Text = (typeof TEXTS)[number];

type AnswerColumn = { series: Series; size: Size };

export const answerColumns = (handIns: HandIn[]): AnswerColumn[] =>
  (["moves", "helped", "typed", "prediction"] as const).flatMap((series) =>
    sizesIn(handIns, [series]).map((size) => ({ series, size })),
  );

export const answersIn = (handIn: HandIn, columns: AnswerColumn[]) =>
  columns.map(({ series, size }) => rowOn(handIn, size)?.[series]);

function headingOf({ series, size }: AnswerColumn): string {
  const sides = isEven(size) ? `${size.red} a side` : `${size.red} red and ${size.blue} blue`;
  return `${HEADINGS[series]}, ${sides}`;
}

/** It starts with a number, as a spreadsheet that expects another separator unquotes a line's first cell. */
export function writeClassTable(handIns: Received[]): Value[][] {
  const columns = answerColumns(handIns);
  const { pupil, name, formula, extras, file, stamp } = HEADINGS;
  const pupils = [...new Set(handIns.map(({ pupil }) => pupil))];
  const line = (one: Received) => [
    pupils.indexOf(one.pupil) + 1,
    one.name,
    ...answersIn(one, columns),
    one.formula,
    writeExtras(one.extras),
    one.file,
    writeStamp(one),
  ];
  return [
    [pupil, name, ...columns.map(headingOf), formula, extras, file, stamp],
    ...handIns.map(line),
  ];
}

function spellingsOf(field: Text | Series): string[] {
  const first: Partial<Record<Text | Series, string[]>> = FIRST_HEADINGS;
  return [HEADINGS[field], ...(first[field] ?? [])].map(lettersOf);
}

const TEXT_BY_LETTERS = new Map(
  TEXTS.flatMap((text) => spellingsOf(text).map((letters) => [letters, text] as const)),
);

const textOf = (heading: string) => TEXT_BY_LETTERS.get(lettersOf(heading));

function seriesOf(heading: string): Series | undefined {
  const letters = lettersOf(heading);
  return HANDED_IN.find((series) => spellingsOf(series).some((start) => letters.startsWith(start)));
}

/** Its words say which answer it is, and its one or two numbers which size. */
function answerColumnOf(heading: string): AnswerColumn | undefined {
  const series = seriesOf(heading);
  const numbers = heading.replace(/(?<=\d)[., ](?=\d{3}(?!\d))/g, "").match(/\d+/g);
  if (!series || !numbers) return undefined;
  const [red = 0, blue = red] = numbers.map((side) =>
    readWhole(heading, side, 1, limitOf(Count.Red)),
  );
  return { series, size: { red, blue } };
}

export function isClassHeader(cells: string[]): boolean {
  const texts = cells.map(textOf);
  if (texts.includes("name") && texts.includes("formula")) return true;
  const hasSender = texts.includes("name") || texts.includes("stamp");
  return hasSender && cells.some((cell) => seriesOf(cell) && /\d/.test(cell));
}

function senderIn(cell: string): { name?: string; file?: string } {
  const [, start = cell, file] = cell.match(/^(.*?) ?[(\uff08](.*)[)\uff09]$/) ?? [];
  return NO_NAME.includes(start) ? { file } : { name: cell || undefined };
}

/** A header, and how to read a line under it. */
function under(header: string[]): (cells: string[]) => Omit<Arrival, "time"> | undefined {
  const texts = header.map(textOf);
  const columns = header.map(answerColumnOf);
  const keys = header.map(
    (_, place) => texts[place] ?? (columns[place] && headingOf(columns[place])),
  );
  checkColumns(header, keys);

  return (cells) => {
    checkWidth(header, cells);
    const cell = (text: Text) => withoutDirections(unguarded(cells[texts.indexOf(text)] ?? ""));
    const rows = new Map<string, Answers>();
    for (const [place, column] of columns.entries()) {
      const moves = column && movesIn(header[place] ?? "", cells[place] ?? "");
      if (!column || moves === undefined) continue;
      const key = `${column.size.red}x${column.size.blue}`;
      rows.set(key, { ...column.size, ...rows.get(key), [column.series]: moves });
    }
    if (rows.size === 0 && !TEXTS.some(cell)) return undefined;
    return {
      file: cell("file") || undefined,
      ...senderIn(cell("name")),
      ...stampIn(HEADINGS.stamp, cell("stamp")),
      formula: cell("formula") || undefined,
      extras: extrasIn(HEADINGS.extras, cell("extras")),
      rows: [...rows.values()].sort(bySize),
    };
  };
}

export function readClassTable(lines: string[][]): Omit<Arrival, "time">[] {
  const handIns: Omit<Arrival, "time">[] = [];
  let read: ReturnType<typeof under> | undefined;
  forEachLine(lines, (cells) => {
    if (isClassHeader(cells)) {
      read = under(cells);
      return;
    }
    const handIn = read?.(cells);
    if (!handIn) return;
    checkLengths(handIn);
    handIns.push(handIn);
    if (handIns.length > MOST.handIns) throw problem("many_names", { most: MOST.handIns });
  });
  return handIns;
}
