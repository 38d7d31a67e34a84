// Reads a pupil's file, which has a line for each size. Several may have been pasted into one.

import { Count, limitOf, readWhole } from "../../../../engine/core.js";
import { problem } from "../../../../engine/message.js";
import { type Answers, type HandIn, hasAnswer } from "../../../../state/hand-in.js";
import { sameSize } from "../../../../state/sizes.js";
import { unguarded } from "../../../results/csv.js";
import { HEADINGS, SIDE_HEADINGS } from "../../../results/headings.js";
import { checkLengths, MOST } from "../limits.js";
import { plainText } from "../school-class.js";
import {
  checkColumns,
  checkWidth,
  extrasIn,
  forEachLine,
  lettersOf,
  movesIn,
  stampIn,
} from "./cells.js";

/** The first releases had no column of wins, but this one wherever a win differed from what was typed. */
const BEST_GAME = "Your best game";
const FORMULA = /^formula ?: ?(.+)/i;

type Field = keyof typeof HEADINGS | "red" | "blue" | "bestGame";
type Line = Omit<HandIn, "rows"> & { row?: Answers };

const FIELDS = new Map(
  [HEADINGS, ...Object.values(SIDE_HEADINGS), { bestGame: BEST_GAME }]
    .flatMap((headings) => Object.entries(headings))
    .map(([field, heading]) => [lettersOf(heading), field as Field]),
);

const fieldsOf = (cells: string[]) => cells.map((cell) => FIELDS.get(lettersOf(cell)));

export function isPupilsHeader(cells: string[]): boolean {
  const fields = fieldsOf(cells);
  return (["red", "blue", "moves"] as const).every((field) => fields.includes(field));
}

/** A header, and how to read a line under it. */
function under(header: string[]): (cells: string[]) => Line | undefined {
  const fields = fieldsOf(header);
  checkColumns(header, fields);
  const formula = header.map((cell) => cell.match(FORMULA)?.[1]).find(Boolean);
  const heading = (field: Field) => header[fields.indexOf(field)] ?? "";

  return (cells) => {
    checkWidth(header, cells);
    const cell = (field: Field) => unguarded(cells[fields.indexOf(field)] ?? "");
    const count = (field: Field) => movesIn(heading(field), cell(field));
    const side = (field: Field) => readWhole(heading(field), cell(field), 1, limitOf(Count.Red));
    // An empty line, or a note under the table, has no size.
    if (!cell("blue")) return undefined;
    const written = count("moves");
    const won = fields.includes("played") ? count("played") : (count("bestGame") ?? written);
    const answers = {
      prediction: count("prediction"),
      moves: won,
      helped: count("helped"),
      typed: written === won ? count("typed") : written,
    };
    return {
      ...stampIn(heading("stamp"), cell("stamp")),
      name: cell("name") || undefined,
      formula,
      extras: extrasIn(heading("extras"), cell("extras")),
      row: hasAnswer(answers) ? { red: side("red"), blue: side("blue"), ...answers } : undefined,
    };
  };
}

/**
 * There is a hand-in for each stamp, or else each name, and another where a header starts that
 * one's sizes again. A line with neither goes with the one above it, under the same header.
 */
export function readPupilsTables(lines: string[][]): HandIn[] {
  const handIns: HandIn[] = [];
  const latest = new Map<string, HandIn>();
  let read: ReturnType<typeof under> | undefined;
  let sender = "";
  let withRows = new Set<HandIn>();

  function take({ row, ...about }: Line): void {
    const isNamedAgain =
      about.name && plainText(about.name) === plainText(latest.get(sender)?.name);
    if (about.id) sender = `${about.id} ${about.time}`;
    else if (about.name && !isNamedAgain) sender = plainText(about.name);
    let own = latest.get(sender);
    const repeats = row && own?.rows.some((other) => sameSize(other, row));
    if (own && repeats && withRows.has(own)) throw problem("size_twice");
    if (!own || repeats) {
      own = { ...about, rows: [] };
      latest.set(sender, own);
      handIns.push(own);
      if (handIns.length > MOST.handIns) throw problem("many_names", { most: MOST.handIns });
    }
    if (row) {
      own.rows.push(row);
      withRows.add(own);
    }
    checkLengths(own);
  }

  forEachLine(lines, (cells) => {
    if (isPupilsHeader(cells)) {
      read = under(cells);
      sender = "";
      withRows = new Set();
      return;
    }
    const line = read?.(cells);
    if (line) take(line);
  });
  return handIns;
}
