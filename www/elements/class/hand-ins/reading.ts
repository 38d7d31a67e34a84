// Reads a results file, as it was saved or as a spreadsheet has saved it again.

import Papa from "papaparse";
import { problem, typed } from "../../../engine/message.js";
import { Count, limitOf, readWhole } from "../../../engine/small.js";
import { PIECES } from "../../../state/appearance.js";
import { HANDED_IN, type HandIn, LONGEST } from "../../../state/hand-in.js";
import { sameSize } from "../../../state/sizes.js";
import type { Row } from "../../../state/work.js";
import { problemsWords } from "../../../words/generated/problems.js";
import { tableWords } from "../../../words/generated/table.js";
import { ENGLISH } from "../../../words/language.js";
import { unguarded } from "../../results/csv.js";
import { MOST_HAND_INS, nameKey } from "./pile.js";

type Field = "red" | "blue" | "name" | (typeof HANDED_IN)[number];

type Line = { name: string; formula?: string; row?: Row };

const SEPARATORS = [",", ";", "\t", "|"];
const FORMULA = /^formula ?: ?(.+)/i;
/** More than the longest line takes. */
const MOST_MOVES = 1e13;

const tidied = (cell: string) => cell.replace(/\s+/g, " ").trim();
const lettersOf = (heading: string) => heading.toLowerCase().replace(/[^\p{L}]/gu, "");

const FIELDS = new Map(
  PIECES.flatMap((pieces) => {
    const [{ red, blue }, { name, columns }] = [
      problemsWords({ pieces, language: ENGLISH }).labels,
      tableWords({ pieces, language: ENGLISH }),
    ];
    const headings = {
      red,
      blue,
      name,
      ...Object.fromEntries(HANDED_IN.map((cell) => [cell, columns[cell]])),
    };
    return Object.entries(headings).map(([field, heading]) => [lettersOf(heading), field as Field]);
  }),
);

const fieldsOf = (cells: string[]) => cells.map((cell) => FIELDS.get(lettersOf(cell)));
const isHeader = (cells: string[]) =>
  (["red", "blue", "moves"] as const).every((field) => fieldsOf(cells).includes(field));

/** A title above the header would mislead a guess at the separator, so the header decides it. */
function linesOf(text: string): string[][] {
  const parsed = SEPARATORS.map((delimiter) =>
    Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter, transform: tidied }),
  );
  const found = parsed.find(({ data }) => data.some(isHeader));
  if (!found) throw problem("not_results");
  if (text.includes("\ufffd")) throw problem("not_unicode");
  const [unclosed] = found.errors;
  if (unclosed)
    throw problem("in_row", { row: (unclosed.row ?? 0) + 1, why: problem("loose_quote") });
  return found.data;
}

/** A header, and how to read the lines under it. */
function under(header: string[]) {
  const fields = fieldsOf(header);
  const twice = header.find((_, place) => fields[place] && fields.indexOf(fields[place]) < place);
  if (twice) throw problem("column_twice", { text: typed(twice) });
  const formula = header.map((cell) => cell.match(FORMULA)?.[1]).find(Boolean);
  return (cells: string[]): Line[] => {
    if (cells.slice(header.length).some(Boolean)) throw problem("extra_cells");
    const cell = (field: Field) => unguarded(cells[fields.indexOf(field)] ?? "");
    const whole = (field: Field, least: number, most: number) =>
      readWhole(header[fields.indexOf(field)] ?? "", cell(field), least, most);
    const given = HANDED_IN.filter(cell).map((field) => [field, whole(field, 0, MOST_MOVES)]);
    const side = (field: Field) => whole(field, 1, limitOf(Count.Red));
    const row = given.length > 0 && {
      red: side("red"),
      blue: side("blue"),
      ...Object.fromEntries(given),
    };
    // An empty line, or a note under the table, has no size.
    return cell("blue") ? [{ name: cell("name"), formula, row: row || undefined }] : [];
  };
}

export function checkLengths({ name = "", formula = "", rows }: HandIn): void {
  const lengths = { name: name.length, formula: formula.length, table: rows.length };
  for (const [part, most] of Object.entries(LONGEST))
    if (lengths[part as keyof typeof LONGEST] > most) throw problem("long_hand_in", { part, most });
}

/**
 * There is one for each name in the file, and another where a header starts that name's sizes again.
 * A line with no name goes with the one above it, under the same header.
 */
export function readHandIns(text: string): HandIn[] {
  const [handIns, latest] = [[] as HandIn[], new Map<string, HandIn>()];
  let read: ReturnType<typeof under> | undefined;
  let [key, hasRows] = ["", false];
  function take({ name, formula, row }: Line): void {
    if (name) key = nameKey(name);
    let own = latest.get(key);
    const repeats = row && own?.rows.some((other) => sameSize(other, row));
    if (repeats && hasRows) throw problem("size_twice");
    if (!own || repeats) {
      own = { name: name || undefined, formula, rows: [] };
      latest.set(key, own);
      if (handIns.push(own) > MOST_HAND_INS) throw problem("many_names", { most: MOST_HAND_INS });
    }
    if (row) own.rows.push(row);
    hasRows ||= !!row;
    checkLengths(own);
  }
  linesOf(text).forEach((cells, place) => {
    try {
      if (isHeader(cells)) [read, key, hasRows] = [under(cells), "", false];
      else for (const line of read?.(cells) ?? []) take(line);
    } catch (error) {
      throw problem("in_row", { row: place + 1, why: error as ReturnType<typeof problem> });
    }
  });
  return handIns.length > 0 ? handIns : [{ rows: [] }];
}
