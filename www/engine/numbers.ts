// The way in to the numbers module, which runs in a worker and is fetched when a task first needs it.

import type * as bindings from "./generated/numbers.js";
import { taskRunner } from "./workers/runner.js";

export type { Exploration } from "./generated/numbers.js";
export type { WorkOptions } from "./workers/protocol.js";

export const runNumbers = taskRunner<typeof bindings>(
  "numbers",
  () => import("./generated/numbers.wasm"),
);
