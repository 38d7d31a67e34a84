import { text } from "../text.js";
import { perform } from "./perform.js";
import type { Reply, Thread } from "./protocol.js";
import source from "./worker.js?worker";

type NodeThreads = typeof import("node:worker_threads");

/** In a variable, so that bundlers for the browser do not look for it. */
const nodeThreads = ["node", "worker_threads"].join(":");
const NODE_PRELUDE = `globalThis.self = require("${nodeThreads}").parentPort;`;

function startInBrowser(): Promise<Thread> {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Promise<Thread>((resolve, reject) => {
    const worker = new Worker(url);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.onmessage = () =>
      resolve({
        perform(request, hear) {
          worker.onmessage = (event: MessageEvent<Reply>) => hear(event.data);
          worker.onerror = (event) => hear({ error: text.stopped(event.message) });
          worker.postMessage(request);
        },
        rest() {},
        stop: () => worker.terminate(),
      });
  }).finally(() => URL.revokeObjectURL(url));
}

function startInNode({ Worker }: NodeThreads): Promise<Thread> {
  return new Promise((resolve, reject) => {
    // The caller's flags, such as --input-type=module, would change how the source is read.
    const worker = new Worker(NODE_PRELUDE + source, { eval: true, execArgv: [] });
    let hear = (reply: Reply) => ("error" in reply ? reject(reply) : resolve(thread));
    const thread: Thread = {
      perform(request, listener) {
        hear = listener;
        worker.ref();
        worker.postMessage(request);
      },
      rest: () => worker.unref(),
      stop: () => void worker.terminate(),
    };
    worker.on("message", (reply: Reply) => hear(reply));
    worker.on("error", (error) => hear({ error: text.stopped(error.message) }));
  });
}

/** Where workers are forbidden. The pause lets the page show that work has begun. */
function callingThread(): Thread {
  let timer: ReturnType<typeof setTimeout>;
  return {
    perform(request, hear) {
      timer = setTimeout(() => perform(request, hear), 20);
    },
    rest() {},
    stop: () => clearTimeout(timer),
  };
}

export async function startThread(): Promise<Thread> {
  try {
    if (!globalThis.process?.versions?.node) return await startInBrowser();
    return await startInNode(
      await import(/* @vite-ignore */ /* webpackIgnore: true */ nodeThreads),
    );
  } catch {
    return callingThread();
  }
}
