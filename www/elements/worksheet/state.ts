import type { Rules } from "../../engine/types.js";
import { type Model, merge, oneOf, unless } from "../../state/attributes.js";
import { readRules } from "../../state/counters.js";
import { readPlace } from "../../state/place.js";
import { CLASSROOM_RULES, readSizes, type Size, writeSizes } from "../../state/sizes.js";

const SHEETS = ["boards", "chairs", "homework"] as const;
type Sheet = (typeof SHEETS)[number];

export interface WorksheetState {
  sheet: Sheet;
  /** Where the site is, for the homework's QR code, if this page cannot tell. */
  address?: string;
  sizes: Size[];
  rules: Rules;
  keyless: boolean;
}

/** Past these, the boards would not fit on one page with squares that can be handled. */
const MOST_SIZES = 6;
const MOST_COUNTERS = 6;
const USUAL_SIZES: Record<Sheet, string> = { boards: "1,2,3,4", chairs: "3", homework: "1,2,3,4" };

export const readBoards = (list: string) => readSizes("sizes", list, MOST_SIZES, MOST_COUNTERS);

export const model: Model<WorksheetState, Partial<WorksheetState>> = {
  parse(reader, before) {
    const sheet = reader.read("sheet", oneOf("unknown_sheet", SHEETS), "boards", before?.sheet);
    return {
      sheet,
      address: reader.optional("address", (text) => readPlace(text).page, before?.address),
      sizes: reader.read("sizes", readBoards, readBoards(USUAL_SIZES[sheet]), before?.sizes),
      rules: reader.read("rules", readRules, CLASSROOM_RULES, before?.rules),
      keyless: reader.has("keyless"),
    };
  },
  update: merge,
  write: ({ sheet, address, sizes, rules, keyless }) => ({
    sheet: unless("boards", sheet),
    address,
    sizes: unless(USUAL_SIZES[sheet], writeSizes(sizes)),
    rules: unless(CLASSROOM_RULES, rules),
    keyless,
  }),
};
