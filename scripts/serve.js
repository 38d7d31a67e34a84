import { once } from "node:events";
import { createServer } from "node:http";
import compression from "@polka/compression";
import sirv from "sirv";

/**
 * Serves a folder to this machine alone, gzipped. If the port is taken, any free one is used.
 * @param {string} folder
 * @param {number} port
 */
export async function serve(folder, port) {
  const [compress, files] = [compression({ threshold: 0 }), sirv(folder, { dev: true })];
  const server = createServer((request, response) =>
    compress(request, response, () => files(request, response)),
  );
  /** @param {number} port */
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(port).catch(() => listen(0));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
