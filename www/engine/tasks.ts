// The way in to the large module, which is not fetched until a task needs it.

import type { TaskArguments, TaskName, TaskResult } from "./large/protocol.js";
import type { TaskOptions } from "./types.js";

export type {
  Abridged,
  ChainPoint,
  Chains,
  Entry,
  Fatal,
  GraphNode,
  Ledger,
  Review,
  RunningSum,
  Survey,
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
