// A class as a CSV that opens again, and as a workbook for reading in the teacher's language.

import type { Voice } from "../../../../words/format.js";
import { classWords } from "../../../../words/generated/class.js";
import { tableWords } from "../../../../words/generated/table.js";
import { sizeName } from "../../../controls/count.js";
import { type Value, workbook } from "../../../controls/spreadsheet.js";
import { csvFile, withoutDirections } from "../../../results/csv.js";
import { dateOf } from "../../../results/upkeep.js";
import { extrasOf, nameOf, seriesNames } from "../naming.js";
import { pupilsOf, type Received } from "../school-class.js";
import { answerColumns, answersIn, writeClassTable } from "./class-table.js";

const WIDEST = 40;

/** It has the day of the first hand-in, so that two classes' files can be told apart. */
export function classFileName(handIns: Received[], ending: string): string {
  const day = new Date(Math.min(...handIns.map(({ time }) => time)));
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return `swapping-counters-class-${parts.map((part) => `${part}`.padStart(2, "0")).join("-")}.${ending}`;
}

export const classCsv = (voice: Voice, handIns: Received[]) =>
  csvFile(voice, writeClassTable(handIns));

/** A line for each pupil's latest work, so that a count of a column is a count of pupils. */
export function classWorkbook(voice: Voice, handIns: Received[]): Promise<Blob> {
  const words = tableWords(voice);
  const { extras, date } = classWords(voice);
  const latest = pupilsOf(handIns).map(({ latest }) => latest);
  const columns = answerColumns(latest);
  const headings = columns.map(({ series, size }) =>
    words.cell({ column: seriesNames(voice)[series], size: sizeName(voice, size) }),
  );
  const header = [words.name, ...headings, words.columns.formula, extras, date];
  const lines = latest.map((one) => [
    nameOf(voice, one),
    ...answersIn(one, columns),
    one.formula,
    extrasOf(voice, one).join("; "),
    dateOf(voice, one.time),
  ]);
  const plain = (value: Value) => (typeof value === "string" ? withoutDirections(value) : value);
  const rows = [header, ...lines].map((row) => row.map(plain));
  const widthOf = (place: number) => Math.max(...rows.map((row) => `${row[place] ?? ""}`.length));
  return workbook(
    rows,
    header.map((_, place) => Math.min(widthOf(place) + 2, WIDEST)),
  );
}
