// A browser's worker and Node's, behind the same calls.

import type { Reply, Request, Thread } from "./protocol.js";
import source from "./worker.js?worker";

interface Port extends Pick<Thread, "rest" | "stop"> {
  post(request: Request): void;
}

export type Opener = (hear: (reply: Reply) => void, ended: (cause?: string) => void) => Port;

/** In a variable, so that bundlers for the browser do not look for it. */
const nodeThreads = ["node", "worker_threads"].join(":");
const NODE_PRELUDE = `globalThis.self = require("${nodeThreads}").parentPort;`;

let address: string | undefined;

/** For a page that requires Trusted Types. */
function trusted(url: string): string {
  try {
    const rules = { createScriptURL: String };
    const { trustedTypes } = globalThis as never;
    return Object(trustedTypes)
      .createPolicy("swapping-counters-worker", rules)
      .createScriptURL(url);
  } catch {
    return url;
  }
}

export const openInBrowser: Opener = (hear, ended) => {
  address ??= trusted(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const worker = new Worker(address);
  worker.onerror = (event) => {
    event.preventDefault();
    ended(event.message);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply & { lock?: string }>) => {
    // No event says that a worker has been killed, but its lock comes free.
    if (data.lock) navigator.locks.request(data.lock, () => ended()).catch(() => {});
    hear(data);
  };
  return {
    post: (request) => worker.postMessage(request),
    rest() {},
    stop: () => worker.terminate(),
  };
};

export async function openInNode(): Promise<Opener> {
  const { Worker }: typeof import("node:worker_threads") = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ nodeThreads
  );
  return (hear, ended) => {
    // The caller's flags, such as --input-type=module, would change how the source is read.
    const worker = new Worker(NODE_PRELUDE + source, { eval: true, execArgv: [] });
    worker.on("message", hear);
    worker.on("error", (error) => ended(error.message));
    worker.on("exit", () => ended());
    return {
      post(request) {
        worker.ref();
        worker.postMessage(request);
      },
      rest: () => worker.unref(),
      stop: () => void worker.terminate(),
    };
  };
}
