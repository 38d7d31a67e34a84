import type { ModuleName, Packed, WorkOptions } from "./protocol.js";

/** Every task's first parameter is its progress callback, which the worker supplies. */
type Arguments<Task> = Task extends (progress: never, ...rest: infer Rest) => unknown
  ? Rest
  : never;
/** Bytes are text on its way. */
type Result<Task> = Task extends (...all: never) => infer Given
  ? Given extends Uint8Array
    ? string
    : Given
  : never;

/** A function that runs any of a module's tasks, by name. */
export function taskRunner<Tasks>(module: ModuleName, packed: Packed) {
  return async <Name extends keyof Tasks & string>(
    name: Name,
    args: Arguments<Tasks[Name]>,
    options: WorkOptions = {},
  ) => {
    options.signal?.throwIfAborted();
    const { runInPool } = await import("./pool.js");
    return (await runInPool({ module, name, args }, packed, options)) as Result<Tasks[Name]>;
  };
}
