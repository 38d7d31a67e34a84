// Each long task has a thread to itself, because ending the thread is the only way to cancel it.

import pLimit from "p-limit";
import { keepIdle, takeIdle } from "./idle.js";
import { bytesOf } from "./modules.js";
import type { Outcome, Packed, Task, WorkOptions } from "./protocol.js";
import { startThread, THIS_THREAD } from "./threads.js";

/** These follow a person's moves, so one thread keeps their search between them. */
const COACHING = ["analyse", "review", "proofFacts", "shortest"];
/** These take milliseconds, so they have a lane of their own and never wait behind long work. */
const QUICK = ["checkSearchable", "solverFor", "family", "member", "guess", "recipeFacts"];

/** Such a task runs on the calling thread, and gives nothing if it would not soon be over. */
const isBrief = ({ name }: Task) => name.endsWith("Briefly");

const quickLane = pLimit(1);
const longLane = pLimit(4);

async function perform(
  task: Task,
  packed: Packed,
  { signal, onProgress, isWanted }: WorkOptions,
): Promise<unknown> {
  signal?.throwIfAborted();
  const { module } = task;
  const wasm = await bytesOf(module, packed);
  const purpose = COACHING.includes(task.name) ? "coach" : module;
  const rested = isBrief(task) ? undefined : (takeIdle(purpose) ?? takeIdle(module));
  const thread = rested ?? (isBrief(task) ? THIS_THREAD : await startThread());
  const request = rested ? task : { ...task, wasm };
  let reusable = Boolean(rested);
  let abort = () => {};
  // Joining strings copies nothing until the whole is read.
  let text = "";
  try {
    signal?.throwIfAborted();
    reusable = false;
    const reply = await new Promise<Outcome>((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      thread.perform(request, (reply) => {
        try {
          if ("piece" in reply) text += new TextDecoder().decode(reply.piece);
          else if (!("progress" in reply)) resolve(reply);
          else if (!signal?.aborted) onProgress?.(reply.progress);
        } catch (error) {
          reject(error);
        }
      });
    });
    // Anything but a result or a refusal may be a trap, which leaves the instance unusable.
    reusable = "result" in reply || reply.error.code !== undefined;
    if ("result" in reply)
      return reply.result instanceof Uint8Array
        ? text + new TextDecoder().decode(reply.result)
        : reply.result;
    throw Object.assign(new Error(reply.error.message), reply.error);
  } finally {
    signal?.removeEventListener("abort", abort);
    if (reusable && thread !== THIS_THREAD) keepIdle(thread, purpose, isWanted);
    else thread.stop();
  }
}

export function runInPool(task: Task, packed: Packed, options: WorkOptions): Promise<unknown> {
  if (isBrief(task)) return perform(task, packed, options);
  const { signal } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    // A task that is still waiting for a thread is cancelled at once too.
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    const lane = QUICK.includes(task.name) ? quickLane : longLane;
    lane(() => perform(task, packed, options))
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
