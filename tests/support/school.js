// A school's network: the site at an address of its own, which can be updated, stalled or cut off.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };

export async function school() {
  const folder = join(root, "dist/site");
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]),
  );
  const network = { files, isCut: false, isStalled: false, asked: [] };
  const { server, url } = await serve((request, response) => {
    const name =
      new URL(request.url, "http://any").pathname.replace(/^\/frogs\/?/, "") || "index.html";
    if (network.isCut) return void request.socket.destroy();
    if (network.isStalled) return;
    network.asked.push(name);
    const headers = {
      "content-type": TYPES[name.split(".")[1] ? name.split(".").at(-1) : "html"] ?? "text/plain",
      "cache-control": "no-store",
    };
    response.writeHead(name in network.files ? 200 : 404, headers).end(network.files[name]);
  });
  server.unref();
  return Object.assign(network, { site: `${url}frogs/` });
}

/** Waits until the page has a worker, which by then has every file. */
export const whenKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
