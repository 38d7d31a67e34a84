// The small module: rules, timelines and typed numbers, answered at once on the calling thread.

import packed from "./generated/small.wasm";
// It comes before its bindings, for the reason in elements/index.ts.

import init from "./generated/small.js";
import { starter } from "./start.js";

export { RULES } from "./generated/rules.js";
export {
  Count,
  limitOf,
  type Move,
  Puzzle,
  readCount,
  readWhole,
  Timeline,
} from "./generated/small.js";

/** Must have resolved before anything else here is used. */
export const loadSmall = starter(init, packed);
