type Value = string | number | undefined;

/**
 * A spreadsheet runs a cell that starts with a sign as a formula, and reads 7/2 as a date, so
 * any text that does not start with a letter gets an apostrophe.
 */
function cell(value: Value): string {
  // The marks that set a direction would show in a spreadsheet.
  const plain = String(value ?? "").replace(/[\u2066-\u2069]/g, "");
  if (/^(0|-?[1-9]\d{0,14})?$/.test(plain)) return plain;
  return `"${/^\p{L}/u.test(plain) ? "" : "'"}${plain.replaceAll('"', '""').replace(/\s+/g, " ")}"`;
}

/** A cell's text without that apostrophe. */
export const unguarded = (text: string) => text.replace(/^'(?=\P{L})/u, "");

/** With a byte-order mark, without which Excel garbles signs such as ². */
export const csvFile = (rows: Value[][]) =>
  new Blob(["\ufeff", ...rows.map((row) => `${row.map(cell).join()}\r\n`)], { type: "text/csv" });
