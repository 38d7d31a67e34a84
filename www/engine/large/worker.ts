// Bundled into a string, and run as a classic worker in browsers and in Node.

import { perform } from "./perform.js";
import type { Request } from "./protocol.js";

const port = globalThis.process?.getBuiltinModule("node:worker_threads").parentPort ?? self;

port.addEventListener("message", (event: Event) => {
  perform((event as MessageEvent<Request>).data, (reply) => port.postMessage(reply));
});
// The first message says that the worker was allowed to start.
port.postMessage({ progress: 0 });
