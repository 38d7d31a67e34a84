import type * as numbers from "../generated/numbers.js";
import type * as search from "../generated/search.js";
import type { Message } from "../message.js";
import type { Refusal, TaskOptions } from "../types.js";

type Tasks = Omit<typeof search & typeof numbers, "default" | "initSync" | "log_panics">;

export type TaskName = keyof Tasks;
/** Bytes are text on its way. */
export type TaskResult<Name extends TaskName> =
  ReturnType<Tasks[Name]> extends Uint8Array ? string : ReturnType<Tasks[Name]>;
/** Every task's first parameter is its progress callback, which the worker supplies. */
export type TaskArguments<Name extends TaskName> =
  Parameters<Tasks[Name]> extends [unknown, ...infer Rest] ? Rest : never;

export interface WorkOptions extends TaskOptions {
  /** Whether whoever asked is still there, to ask again of what the thread has learnt. */
  isWanted?: () => boolean;
}

export interface Task {
  name: TaskName;
  args: unknown[];
}

export interface Request extends Task {
  /** Only a thread's first request has it. */
  wasm?: ArrayBuffer;
}

export type Reply = { progress: number } | { result: unknown } | { error: Failure };

/** An error as plain data, as a copy of one would lose its fields. */
export type Failure = Message & { message: string; code?: Refusal["code"] };

/** Something that performs one request at a time. */
export interface Thread {
  isAlive: boolean;
  perform(request: Request, hear: (reply: Reply) => void): void;
  /** Lets a Node process end while the thread waits for more work. */
  rest(): void;
  stop(): void;
}
