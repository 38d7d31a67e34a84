import { perform, stopped } from "./perform.js";
import { type Opener, openInBrowser, openInNode } from "./ports.js";
import type { Reply, Thread } from "./protocol.js";

/** A worker that is ended while it starts gives no sign at all. */
const START_MILLISECONDS = 10_000;

/** Resolves at the worker's first message, and rejects if it ends before that. */
function workerThread(open: Opener): Promise<Thread> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Thread>((resolve, reject) => {
    let hear = (reply: Reply) => ("error" in reply ? reject(reply) : resolve(thread));
    const ended = (cause?: string) => {
      if (!thread.isAlive) return;
      thread.stop();
      hear({ error: stopped(cause) });
    };
    const port = open((reply) => hear(reply), ended);
    const thread: Thread = {
      isAlive: true,
      perform(request, listener) {
        hear = listener;
        port.post(request);
      },
      rest: port.rest,
      stop() {
        thread.isAlive = false;
        port.stop();
      },
    };
    timer = setTimeout(ended, START_MILLISECONDS);
  }).finally(() => clearTimeout(timer));
}

export const THIS_THREAD: Thread = { isAlive: true, perform, rest() {}, stop() {} };

/** Where workers are forbidden. The pause lets the page show that work has begun. */
function callingThread(): Thread {
  let timer: ReturnType<typeof setTimeout>;
  return {
    ...THIS_THREAD,
    perform(request, hear) {
      timer = setTimeout(() => perform(request, hear), 20);
    },
    stop: () => clearTimeout(timer),
  };
}

export async function startThread(): Promise<Thread> {
  try {
    return await workerThread(
      globalThis.process?.versions?.node ? await openInNode() : openInBrowser,
    );
  } catch {
    return callingThread();
  }
}
