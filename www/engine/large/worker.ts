// Bundled into a string, and run as a classic worker in browsers and in Node.

import { perform } from "./perform.js";
import type { Request } from "./protocol.js";

self.addEventListener("message", (event: MessageEvent<Request>) => {
  perform(event.data, (reply) => self.postMessage(reply));
});
// The first message says that the worker was allowed to start.
self.postMessage({ progress: 0 });
