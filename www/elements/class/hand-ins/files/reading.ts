// Reads a pupil's file or a class's, as it was saved or as a spreadsheet has saved it again.

import Papa from "papaparse";
import { problem } from "../../../../engine/message.js";
import { type HandIn, singleSpaced } from "../../../../state/hand-in.js";
import { isClassHeader, readClassTable } from "./class-table.js";
import { isPupilsHeader, readPupilsTables } from "./pupils-table.js";

const SEPARATORS = [",", ";", "\t", "|"];

const isHeader = (cells: string[]) => isPupilsHeader(cells) || isClassHeader(cells);

/** A title above the header would mislead a guess at the separator, so the header decides it. */
function parsed(text: string): Papa.ParseResult<string[]> | undefined {
  for (const delimiter of SEPARATORS) {
    const result = Papa.parse<string[]>(text, { delimiter, transform: singleSpaced });
    if (result.data.some(isHeader)) return result;
  }
  return undefined;
}

/**
 * A spreadsheet that expected another separator has each line as one cell, or as a few where the
 * line had that separator in it. Saving puts those cells in quotation marks, which this takes off.
 */
function parsedFromOneColumn(text: string): Papa.ParseResult<string[]> | undefined {
  for (const delimiter of SEPARATORS) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter });
    const lines = data.map((cells) =>
      cells.slice(0, cells.findLastIndex(Boolean) + 1).join(delimiter),
    );
    const result = errors.length === 0 && parsed(lines.join("\n"));
    if (result) return result;
  }
  return undefined;
}

/** A hand-in with no name and no id is known by its file. */
export function readHandIns(contents: string, file?: string): (HandIn & { file?: string })[] {
  const text = contents.replace(/\r\n?/g, "\n");
  const result = parsed(text) ?? parsedFromOneColumn(text);
  if (!result) throw problem("not_results");
  if (text.includes("\ufffd")) throw problem("not_unicode");
  const [unclosed] = result.errors;
  if (unclosed)
    throw problem("in_row", { row: (unclosed.row ?? 0) + 1, why: problem("loose_quote") });
  const handIns = result.data.some(isPupilsHeader)
    ? readPupilsTables(result.data).map((one) => (one.name || one.id ? one : { ...one, file }))
    : readClassTable(result.data);
  if (handIns.length === 0) throw problem("only_header");
  return handIns;
}
