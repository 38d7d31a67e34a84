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
import { unguarded } from "../../results/csv.js";
import { nameKey } from "./pile.js";

type Field = "red" | "blue" | "name" | (typeof HANDED_IN)[number];

const SEPARATORS = [",", ";", "\t", "|"];
const FORMULA = /^formula ?: ?(.+)/i;
/** More than the longest line takes. */
const MOST_MOVES = 1e13;

const tidied = (cell: string) => cell.replace(/\s+/g, " ").trim();
const lettersOf = (heading: string) => heading.toLowerCase().replace(/[^\p{L}]/gu, "");

const FIELDS = new Map(
  PIECES.flatMap((pieces) => {
    const [{ red, blue }, { name, columns }] = [
      problemsWords({ pieces }).labels,
      tableWords({ pieces }),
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
  return (cells: string[]): { name: string; formula?: string; row?: Row } => {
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
    // A note under the table has no size.
    return { name: cell("blue") && cell("name"), formula, row: row || undefined };
  };
}

export function checkLengths({ name = "", formula = "", rows }: HandIn): void {
  const lengths = { name: name.length, formula: formula.length, table: rows.length };
  for (const [part, most] of Object.entries(LONGEST))
    if (lengths[part as keyof typeof LONGEST] > most) throw problem("long_hand_in", { part, most });
}

/** There is one for each name in the file. A line with no name goes with the one above. */
export function readHandIns(text: string): HandIn[] {
  const handIns: HandIn[] = [{ rows: [] }];
  let read: ReturnType<typeof under> | undefined;
  let current = handIns[0] as HandIn;
  linesOf(text).forEach((cells, place) => {
    try {
      if (isHeader(cells)) read = under(cells);
      else if (read && cells.some(Boolean)) {
        const { name, formula, row } = read(cells);
        const isTheirs = (one: HandIn) => nameKey(one.name ?? name) === nameKey(name);
        if (name && !handIns.some(isTheirs)) handIns.push({ rows: [] });
        current = (name && handIns.find(isTheirs)) || current;
        if (row && current.rows.some((other) => sameSize(other, row))) throw problem("size_twice");
        current.name ??= name || undefined;
        current.formula ??= formula;
        if (row) current.rows.push(row);
        checkLengths(current);
      }
    } catch (error) {
      throw problem("in_row", { row: place + 1, why: error as ReturnType<typeof problem> });
    }
  });
  return handIns;
}
