// Each task has a thread to itself, because ending the thread is the only way to cancel it.

import packed from "../generated/large.wasm";
import { inflate } from "../inflate.js";
import { refusal } from "../refusal.js";
import { text } from "../text.js";
import type { TaskOptions } from "../types.js";
import type { Reply, Task, TaskName, Thread } from "./protocol.js";
import { startThread } from "./threads.js";

const MOST_THREADS = 4;
/** WebAssembly memory never shrinks, so an idle thread is ended to give it back. */
const IDLE_MILLISECONDS = 2000;
/** These follow a person's moves, and their thread holds a search that may have taken seconds. */
const COACHING: TaskName[] = ["analyse", "review", "ledger"];
const COACH_IDLE_MILLISECONDS = 300_000;

const idle = new Map<Thread, ReturnType<typeof setTimeout>>();
/** The one idle thread that is kept for coaching. */
let coach: Thread | undefined;
const waiting: (() => Promise<void>)[] = [];
let busy = 0;
let wasm: Promise<ArrayBuffer> | undefined;

function takeIdle(thread: Thread | undefined): Thread | undefined {
  if (!thread) return undefined;
  clearTimeout(idle.get(thread));
  idle.delete(thread);
  if (thread === coach) coach = undefined;
  return thread;
}

function keepIdle(thread: Thread, coaches: boolean): void {
  if (coaches) {
    takeIdle(coach)?.stop();
    coach = thread;
  }
  const wait = coaches ? COACH_IDLE_MILLISECONDS : IDLE_MILLISECONDS;
  const timer = setTimeout(() => takeIdle(thread)?.stop(), wait);
  timer.unref?.();
  thread.rest();
  idle.set(thread, timer);
}

async function startWaiting(): Promise<void> {
  while (busy < MOST_THREADS && waiting.length > 0) {
    busy += 1;
    await waiting.shift()?.();
    busy -= 1;
  }
}

async function perform(task: Task, { signal, onProgress }: TaskOptions): Promise<unknown> {
  signal?.throwIfAborted();
  wasm ??= inflate(packed);
  const request = { ...task, wasm: await wasm };
  const coaches = COACHING.includes(task.name);
  const spare = [...idle.keys()].findLast((thread) => thread !== coach);
  const thread = takeIdle((coaches ? coach : undefined) ?? spare) ?? (await startThread());
  let reusable = true;
  let abort = () => {};
  try {
    signal?.throwIfAborted();
    reusable = false;
    const reply = await new Promise<Exclude<Reply, { progress: number }>>((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      thread.perform(request, (reply) => {
        try {
          if (!("progress" in reply)) resolve(reply);
          else if (!signal?.aborted) onProgress?.(reply.progress);
        } catch (error) {
          reject(error);
        }
      });
    });
    // Anything but a result or a refusal may be a trap, which leaves the instance unusable.
    reusable = "result" in reply || reply.code !== undefined;
    if ("result" in reply) return reply.result;
    throw reply.code ? refusal(reply.error, reply.code) : new Error(text.stopped(reply.error));
  } finally {
    signal?.removeEventListener("abort", abort);
    if (reusable) keepIdle(thread, coaches);
    else thread.stop();
  }
}

export function runInPool(task: Task, options: TaskOptions): Promise<unknown> {
  const { signal } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    // A task that is still waiting for a thread is cancelled at once too.
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    waiting.push(async () => {
      await perform(task, options).then(resolve, reject);
      signal?.removeEventListener("abort", abort);
    });
    startWaiting();
  });
}
