// The way in to the workers' modules, which are not fetched until a task needs them.

import type { TaskArguments, TaskName, TaskResult, WorkOptions } from "./workers/protocol.js";

export type { Exploration } from "./generated/numbers.js";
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
export type { WorkOptions };

let pool: typeof import("./workers/pool.js") | undefined;

export async function runTask<Name extends TaskName>(
  name: Name,
  args: TaskArguments<Name>,
  options?: WorkOptions,
): Promise<TaskResult<Name>> {
  options?.signal?.throwIfAborted();
  pool ??= await import("./workers/pool.js");
  return (await pool.runInPool({ name, args }, options ?? {})) as TaskResult<Name>;
}
