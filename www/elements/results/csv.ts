import Papa from "papaparse";
import type { Voice } from "../../words/format.js";
import { csvSeparator, type Value } from "../controls/spreadsheet.js";

/** The marks that set a direction would show in a spreadsheet. */
export const withoutDirections = (text: string) => text.replace(/[\u2066-\u2069]/g, "");

const WHOLE_NUMBER = /^(0|-?[1-9]\d{0,14})?$/;
/**
 * A spreadsheet runs a cell that starts with a sign as a formula, and reads 7/2 as a date, so
 * any other text that does not start with a letter gets an apostrophe.
 */
const NEEDS_APOSTROPHE = new RegExp(`(?!${WHOLE_NUMBER.source})^\\P{L}`, "u");

const onOneLine = (value: Value) => withoutDirections(String(value ?? "")).replace(/\s+/g, " ");

/** A cell's text without that apostrophe. */
export const unguarded = (text: string) => text.replace(/^'(?=\P{L})/u, "");

/** With a byte-order mark, without which Excel garbles signs such as ². */
export function csvFile(voice: Voice, rows: Value[][]): Blob {
  const cells = rows.map((row) => row.map(onOneLine));
  const text = Papa.unparse(cells, {
    delimiter: csvSeparator(voice),
    quotes: (cell: string) => !WHOLE_NUMBER.test(cell),
    escapeFormulae: NEEDS_APOSTROPHE,
  });
  return new Blob([Papa.BYTE_ORDER_MARK, text, "\r\n"], { type: "text/csv" });
}
