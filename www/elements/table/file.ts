// A pupil's CSV.

import { type HandIn, writeExtras, writeStamp } from "../../state/hand-in.js";
import { sameSize } from "../../state/sizes.js";
import type { Voice } from "../../words/format.js";
import type { Value } from "../controls/spreadsheet.js";
import { csvFile } from "../results/csv.js";
import { HEADINGS, SIDE_HEADINGS } from "../results/headings.js";
import type { Column, ShownRow } from "./rows.js";

/** All of the pupil's work, shown or not, and nothing that they were given. */
export interface Gathered {
  rows: ShownRow[];
  columns: Column[];
  formula?: string;
}

type FileColumn = [heading: string, valueOn: (row: ShownRow) => Value];

export function fileNameFor(name = ""): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...words, "swapping-counters-results"].join("-")}.csv`;
}

export function pupilsFile(voice: Voice, { rows, columns }: Gathered, handIn: HandIn): Blob {
  function shown(column: Column): FileColumn {
    if (column === "formula")
      return [`${HEADINGS.formula}: ${handIn.formula}`, (row) => row.formula];
    if (column === "moves") return [HEADINGS.moves, (row) => row.guess ?? row.moves];
    return [HEADINGS[column], (row) => row[column]];
  }
  const onEveryRow = (heading: string, text?: string): FileColumn[] =>
    text ? [[heading, () => text]] : [];
  const all: FileColumn[] = [
    [SIDE_HEADINGS[voice.pieces].red, (row) => row.red],
    [SIDE_HEADINGS[voice.pieces].blue, (row) => row.blue],
    ...columns.map(shown),
    [HEADINGS.played, (row) => handIn.rows.find((answers) => sameSize(answers, row))?.moves],
    ...onEveryRow(HEADINGS.extras, writeExtras(handIn.extras)),
    ...onEveryRow(HEADINGS.stamp, writeStamp(handIn)),
    ...onEveryRow(HEADINGS.name, handIn.name),
  ];
  const lines = rows.map((row) => all.map(([, valueOn]) => valueOn(row)));
  return csvFile(voice, [all.map(([heading]) => heading), ...lines]);
}
