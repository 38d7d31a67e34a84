import type { Column, Line } from "./lines.js";
import { text } from "./text.js";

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
export function toCsv(lines: Line[], columns: Column[], sides: string[], formula?: string): Blob {
  const heading = (column: Column) =>
    column === "formula" ? text.formulaHeading(formula ?? "") : text.columns[column];
  const rows = [
    [...sides, ...columns.map(heading)],
    ...lines.map((line) => [line.red, line.blue, ...columns.map((column) => line[column])]),
  ];
  return new Blob(["\ufeff", ...rows.map((row) => `${row.map(cell).join()}\r\n`)], {
    type: "text/csv",
  });
}
