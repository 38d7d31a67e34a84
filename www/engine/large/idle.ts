// Threads between tasks. WebAssembly memory never shrinks, so they are soon ended to give it back.

import type { ModuleName } from "./modules.js";
import type { Thread } from "./protocol.js";

/** What a thread is kept for. The coach's holds a search that may have taken seconds. */
export type Purpose = ModuleName | "coach";

const KEPT_MILLISECONDS: Record<Purpose, number> = { large: 2000, digits: 2000, coach: 300_000 };

const idle = new Map<Thread, { purpose: Purpose; timer: ReturnType<typeof setTimeout> }>();

function take(thread: Thread): Thread {
  clearTimeout(idle.get(thread)?.timer);
  idle.delete(thread);
  return thread;
}

export function takeIdle(purpose: Purpose): Thread | undefined {
  const [thread] =
    [...idle].findLast(([{ isAlive }, kept]) => isAlive && kept.purpose === purpose) ?? [];
  return thread && take(thread);
}

export function keepIdle(thread: Thread, purpose: Purpose): void {
  if (purpose === "coach") takeIdle(purpose)?.stop();
  const timer = setTimeout(() => take(thread).stop(), KEPT_MILLISECONDS[purpose]);
  timer.unref?.();
  thread.rest();
  idle.set(thread, { purpose, timer });
}
