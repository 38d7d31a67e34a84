// The way in to the workers' modules, which are not fetched until a task needs them.

import type { TaskArguments, TaskName, TaskResult } from "./large/protocol.js";
import type { TaskOptions } from "./types.js";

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
  GraphNode,
  Ledger,
  RecipeFacts,
  Review,
  RunningSum,
  Stack,
  StoryNumbers,
  Survey,
  TablePage,
  Totals,
  Trial,
  Waste,
} from "./generated/large.js";

export async function runTask<Name extends TaskName>(
  name: Name,
  args: TaskArguments<Name>,
  options?: TaskOptions,
): Promise<TaskResult<Name>> {
  options?.signal?.throwIfAborted();
  const { runInPool } = await import("./large/pool.js");
  return (await runInPool({ name, args }, options ?? {})) as TaskResult<Name>;
}
