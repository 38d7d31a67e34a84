import type { Message } from "../message.js";
import type { Refusal, TaskOptions } from "../types.js";

export type ModuleName = "search" | "numbers";
/** Fetches a module, gzipped and in base64. */
export type Packed = () => Promise<{ default: string }>;

export interface WorkOptions extends TaskOptions {
  /** Whether whoever asked is still there, to ask again of what the thread has learnt. */
  isWanted?: () => boolean;
}

export interface Task {
  module: ModuleName;
  name: string;
  args: unknown[];
}

export interface Request extends Task {
  /** Only a thread's first request has it. */
  wasm?: ArrayBuffer;
}

export type Outcome = { result: unknown } | { error: Failure };
/** Any pieces of text come before a result, which is then their end. */
export type Reply = { progress: number } | { piece: Uint8Array } | Outcome;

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
