// Threads between tasks. WebAssembly memory never shrinks, so they are soon ended to give it back.

import type { ModuleName, Thread } from "./protocol.js";

/** What a thread is kept for. The coach's holds a search that may have taken seconds. */
export type Purpose = ModuleName | "coach";

const BRIEF_MILLISECONDS = 2000;
const COACH_MILLISECONDS = 300_000;

const idle = new Map<Thread, { purpose: Purpose; timer: ReturnType<typeof setInterval> }>();

function take(thread: Thread): Thread {
  clearInterval(idle.get(thread)?.timer);
  idle.delete(thread);
  return thread;
}

export function takeIdle(purpose: Purpose): Thread | undefined {
  const [thread] =
    [...idle].findLast(([{ isAlive }, kept]) => isAlive && kept.purpose === purpose) ?? [];
  return thread && take(thread);
}

export function keepIdle(thread: Thread, purpose: Purpose, isWanted = () => true): void {
  if (purpose === "coach") takeIdle(purpose)?.stop();
  const until = Date.now() + (purpose === "coach" ? COACH_MILLISECONDS : 0);
  const timer = setInterval(() => {
    if (Date.now() >= until || !isWanted()) take(thread).stop();
  }, BRIEF_MILLISECONDS);
  timer.unref?.();
  thread.rest();
  idle.set(thread, { purpose, timer });
}
