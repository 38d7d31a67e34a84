import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";

const built = await serve(join(root, "dist"), 0);
export const dist = built.url;
/** The site is tested from a sub-path, on a server that sends no CORS headers. */
export const site = `${dist}site/`;
export const siteOnDisk = pathToFileURL(join(root, "dist/site/")).href;
export const offlineFile = pathToFileURL(join(root, "dist/swapping-counters.html")).href;
export const embedScript = `<script src="${site}embed.js"></script>`;

const pages = [];
const blog = createServer((request, response) => {
  const page = pages[Number(request.url.slice(1))];
  response.writeHead(page ? 200 : 204, page?.headers).end(page?.html);
});
await once(blog.listen(0, "127.0.0.1"), "listening");

/** Publishes a page on another origin. It is not UTF-8, as many old blogs are not. */
export function hostPage(body, headers = {}) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width">${body}`;
  pages.push({ html, headers: { "content-type": "text/html; charset=windows-1252", ...headers } });
  return `http://127.0.0.1:${blog.address().port}/${pages.length - 1}`;
}

const scratch = mkdtempSync(join(tmpdir(), "swapping-counters-"));
export const emptyFolder = () => mkdtempSync(join(scratch, "folder-"));

export async function serveFolder(t, folder) {
  const { server, url } = await serve(folder, 0);
  t.after(() => server.close().closeAllConnections());
  return url;
}

after(() => {
  for (const server of [built.server, blog]) server.close().closeAllConnections();
  rmSync(scratch, { recursive: true, force: true });
});
