// Bundled into a string, and run as a classic worker in browsers and in Node.

import { perform } from "./perform.js";
import type { Request } from "./protocol.js";

self.addEventListener("message", (event: MessageEvent<Request>) => {
  perform(event.data, (reply) => {
    const bytes = Object.values(reply).filter((value) => value instanceof Uint8Array);
    self.postMessage(reply, { transfer: bytes.map(({ buffer }) => buffer) });
  });
});

/** The first message says that the worker was allowed to start, and names any lock that it holds. */
const greet = (lock?: string) => self.postMessage({ progress: 0, lock });

if ("importScripts" in self && "locks" in navigator) {
  const lock = `swapping-counters.worker.${Math.random()}`;
  // It is held for life. A sandbox refuses it.
  navigator.locks.request(lock, () => new Promise(() => greet(lock))).catch(() => greet());
} else greet();
