import type { Voice } from "../../words/format.js";
import { csvSeparator, type Value } from "../controls/spreadsheet.js";

/** The marks that set a direction would show in a spreadsheet. */
export const withoutDirections = (text: string) => text.replace(/[\u2066-\u2069]/g, "");

/**
 * A spreadsheet runs a cell that starts with a sign as a formula, and reads 7/2 as a date, so
 * any text that does not start with a letter gets an apostrophe.
 */
function cell(value: Value): string {
  const plain = withoutDirections(String(value ?? ""));
  if (/^(0|-?[1-9]\d{0,14})?$/.test(plain)) return plain;
  return `"${/^\p{L}/u.test(plain) ? "" : "'"}${plain.replaceAll('"', '""').replace(/\s+/g, " ")}"`;
}

/** A cell's text without that apostrophe. */
export const unguarded = (text: string) => text.replace(/^'(?=\P{L})/u, "");

/** With a byte-order mark, without which Excel garbles signs such as ². */
export function csvFile(voice: Voice, rows: Value[][]): Blob {
  const separator = csvSeparator(voice);
  const lines = rows.map((row) => `${row.map(cell).join(separator)}\r\n`);
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}
