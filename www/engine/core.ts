// Rules, timelines and typed numbers, answered at once on the calling thread.

import init from "./generated/core.js";
import { starter } from "./start.js";

export type { Drawing, Move, Outcome, Timeline } from "./generated/core.js";
export { Count, limitOf, Puzzle, readCount, readPellD, readWhole } from "./generated/core.js";
export { RULES } from "./generated/rules.js";

/** Must have resolved before anything else here is used. */
export const loadCore = starter(init, () => import("./generated/core.wasm"));
