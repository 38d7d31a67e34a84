import type { Voice } from "../../words/format.js";
import { problemsWords } from "../../words/generated/problems.js";
import { tableWords } from "../../words/generated/table.js";
import type { Column, ShownRow } from "./rows.js";

/**
 * A spreadsheet runs a cell that starts with a sign as a formula, and reads 7/2 as a date, so
 * any text that does not start with a letter gets an apostrophe.
 */
function cell(value: string | number | undefined): string {
  const plain = String(value ?? "");
  if (/^(-?\d{1,15})?$/.test(plain)) return plain;
  return `"${/^[a-z]/i.test(plain) ? "" : "'"}${plain.replaceAll('"', '""').replace(/\s+/g, " ")}"`;
}

/** With a byte-order mark, without which Excel garbles signs such as ². */
export function toCsv(voice: Voice, shown: ShownRow[], columns: Column[], formula = ""): Blob {
  const [words, { labels }] = [tableWords(voice), problemsWords(voice)];
  const heading = (column: Column) =>
    column === "formula" ? words.formulaHeading({ formula }) : words.columns[column];
  const rows = [
    [labels.red, labels.blue, ...columns.map(heading)],
    ...shown.map((row) => [row.red, row.blue, ...columns.map((column) => row[column])]),
  ];
  return new Blob(["\ufeff", ...rows.map((row) => `${row.map(cell).join()}\r\n`)], {
    type: "text/csv",
  });
}
