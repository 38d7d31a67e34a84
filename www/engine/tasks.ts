// The way in to the workers' modules, which are not fetched until a task needs them.

import type { TaskArguments, TaskName, TaskResult, WorkOptions } from "./large/protocol.js";

export type {
  Abridged,
  Blockage,
  BruteForce,
  ChainPoint,
  Chains,
  Curve,
  Entry,
  Exploration,
  Facts,
  Fatal,
  FormulaGroup,
  GraphNode,
  ProofFacts,
  RecipeFacts,
  Review,
  RunningSum,
  Solution,
  Stack,
  StoryNumbers,
  Survey,
  TablePage,
  Totals,
  Trial,
  Waste,
} from "./generated/large.js";
export type { WorkOptions };

export async function runTask<Name extends TaskName>(
  name: Name,
  args: TaskArguments<Name>,
  options?: WorkOptions,
): Promise<TaskResult<Name>> {
  options?.signal?.throwIfAborted();
  const { runInPool } = await import("./large/pool.js");
  return (await runInPool({ name, args }, options ?? {})) as TaskResult<Name>;
}
