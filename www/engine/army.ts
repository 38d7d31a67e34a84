// The module for the armies, answered at once on the calling thread. Import it only on first need.

import init from "./generated/army.js";
import packed from "./generated/army.wasm";
import { starter } from "./start.js";

export * from "./generated/army.js";

/** Must have resolved before anything else here is used. */
export const loadArmy = starter(init, async () => ({ default: packed }));
