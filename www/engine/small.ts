// The small module: rules, timelines and typed numbers, answered at once on the calling thread.

import init from "./generated/small.js";
import packed from "./generated/small.wasm";
import { starter } from "./start.js";

export {
  Count,
  limitOf,
  Puzzle,
  readCount,
  readRules,
  Standing,
  Timeline,
  Verdict,
} from "./generated/small.js";

/** Must have resolved before anything else here is used. */
export const loadSmall = starter(init, packed);
