import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import compression from "@polka/compression";
import sirv from "sirv";
import { root } from "./run.js";

/** @import { RequestListener } from "node:http" */

/**
 * Answers from a folder as it is at the time. `otherwise` is given what the folder does not have.
 * @param {string} folder
 * @param {RequestListener} [otherwise]
 * @returns {RequestListener}
 */
export const filesIn = (folder, otherwise) =>
  sirv(resolve(root, folder), { dev: true, onNoMatch: otherwise });

/**
 * Serves to this machine alone. If the port is taken, any free one is used.
 * @param {RequestListener} answer
 */
export async function serve(answer, port = 0) {
  const server = createServer(answer);
  /** @param {number} port */
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(port).catch(() => listen(0));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}

/**
 * As a real host would, so that a browser's tools show what a reader downloads.
 * @param {RequestListener} answer
 * @returns {RequestListener}
 */
export function gzipped(answer) {
  const compress = compression({ threshold: 0 });
  return (request, response) => compress(request, response, () => answer(request, response));
}

/** @param {RequestListener} answer */
export async function serveAndSayWhere(answer) {
  const { url } = await serve(answer, Number(process.env.PORT ?? 8321));
  console.log(`\nSwapping Counters is at ${url}\nPress Ctrl+C to stop.\n`);
}
