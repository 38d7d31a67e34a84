// Numbers as files: CSV for programs, and a workbook, in which long ones keep their digits.

/** A spreadsheet rounds a longer number, and cuts a longer text. */
export const [NUMBER_DIGITS, CELL_CHARACTERS] = [15, 32_767];

export type Format = "csv" | "xlsx";

const isShortNumber = (text: string) => /^\d+$/.test(text) && text.length <= NUMBER_DIGITS;

/** A number that is too long for one cell goes on in the cells beneath. */
function cellsOf(row: string[]): (string | number | null)[][] {
  const length = Math.ceil(Math.max(...row.map((text) => text.length)) / CELL_CHARACTERS);
  return Array.from({ length }, (_, line) =>
    row.map((text) => {
      if (line === 0 && isShortNumber(text)) return Number(text);
      return text.slice(line * CELL_CHARACTERS, (line + 1) * CELL_CHARACTERS) || null;
    }),
  );
}

/** `csv` has no quotation marks in it. */
export async function tableFile(csv: string, format: Format): Promise<Blob> {
  if (format === "csv") return new Blob([csv], { type: "text/csv" });
  const rows = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  return writeWorkbook(rows.flatMap(cellsOf)).toBlob();
}
