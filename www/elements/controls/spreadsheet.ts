// Numbers as files: CSV for programs, and a workbook, in which long ones keep their digits.

import type { Voice } from "../../words/format.js";
import { marksOf } from "../../words/marks.js";

/** A spreadsheet rounds a longer number, and cuts a longer text. */
export const NUMBER_DIGITS = 15;
const CELL_CHARACTERS = 32_767;

export type Format = "csv" | "xlsx";
export type Value = string | number | undefined;

const isShortNumber = (text: string) => /^\d+$/.test(text) && text.length <= NUMBER_DIGITS;

/**
 * Excel splits a CSV at semicolons where the decimal mark is a comma. It goes by the computer's
 * region, of which the page's language and the browser's are the only signs.
 */
export function csvSeparator(voice: Voice): string {
  const browserHasComma = (0.5).toLocaleString().includes(",");
  return browserHasComma || marksOf(voice).point === "," ? ";" : ",";
}

/** A number that is too long for one cell goes on in the cells beneath. */
function cellsOf(row: string[]): Value[][] {
  const length = Math.ceil(Math.max(...row.map((text) => text.length)) / CELL_CHARACTERS);
  return Array.from({ length }, (_, line) =>
    row.map((text) => {
      if (line === 0 && isShortNumber(text)) return Number(text);
      return text.slice(line * CELL_CHARACTERS, (line + 1) * CELL_CHARACTERS);
    }),
  );
}

/** A spreadsheet's usual format shows 12 digits or more as 1.23E+14. */
const cellOf = (value: Value) =>
  Number.isInteger(value) ? { value: Number(value), type: Number, format: "0" } : value || null;

/** `widths` are those of the columns, in characters. A number in too narrow a one shows as ###. */
export async function workbook(rows: Value[][], widths: number[]): Promise<Blob> {
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  const cells = rows.map((row) => row.map(cellOf));
  return writeWorkbook(cells, { columns: widths.map((width) => ({ width })) }).toBlob();
}

/** `csv` has commas between its cells, and no quotation marks. */
export async function tableFile(voice: Voice, csv: string, format: Format): Promise<Blob> {
  if (format === "csv")
    return new Blob([csv.replaceAll(",", csvSeparator(voice))], { type: "text/csv" });
  const lines = csv.trim().split(/\r?\n/);
  const rows = lines.flatMap((line) => cellsOf(line.split(",")));
  return workbook(rows, Array(rows[0]?.length).fill(NUMBER_DIGITS + 3));
}
