import type { Rules } from "../../engine/types.js";
import { type Model, merge, unless } from "../../state/attributes.js";
import { readRules } from "../../state/counters.js";
import { CLASSROOM_RULES, readSizes, type Size, writeSizes } from "../../state/sizes.js";

export interface WorksheetState {
  sizes: Size[];
  rules: Rules;
  keyless: boolean;
}

/** Past these, the boards would not fit on one page with squares that can be handled. */
const [MOST_SIZES, MOST_COUNTERS] = [6, 6];
const USUAL_SIZES = "1,2,3,4";

export const readBoards = (list: string) => readSizes("sizes", list, MOST_SIZES, MOST_COUNTERS);

export const model: Model<WorksheetState, Partial<WorksheetState>> = {
  parse: (reader, before) => ({
    sizes: reader.read("sizes", readBoards, readBoards(USUAL_SIZES), before?.sizes),
    rules: reader.read("rules", readRules, CLASSROOM_RULES, before?.rules),
    keyless: reader.has("keyless"),
  }),
  update: merge,
  write: ({ sizes, rules, keyless }) => ({
    sizes: unless(USUAL_SIZES, writeSizes(sizes)),
    rules: unless(CLASSROOM_RULES, rules),
    keyless,
  }),
};
