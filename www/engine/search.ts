// The way in to the search module, which runs in a worker and is fetched when a task first needs it.

import type * as bindings from "./generated/search.js";
import { taskRunner } from "./workers/runner.js";

export type {
  Blockage,
  BruteForce,
  Entry,
  Fatal,
  FormulaGroup,
  GraphNode,
  ProofFacts,
  RecipeFacts,
  Review,
  Solution,
  Survey,
  Totals,
  Trial,
  Waste,
} from "./generated/search.js";
export type { WorkOptions } from "./workers/protocol.js";

export const runSearch = taskRunner<typeof bindings>(
  "search",
  () => import("./generated/search.wasm"),
);
