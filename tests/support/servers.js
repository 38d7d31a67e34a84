// The servers and folders of one test process. None keeps it running.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.js";
import { filesIn, serve } from "../../scripts/serve.js";

async function addressOf(answer) {
  const { server, url } = await serve(answer);
  server.unref();
  return url;
}

export const serveFolder = (folder) => addressOf(filesIn(folder));

export const dist = await serveFolder("dist");
/** The site is tested from a sub-path, on a server that sends no CORS headers. */
export const site = `${dist}site/`;
export const siteOnDisk = pathToFileURL(join(root, "dist/site/")).href;
export const offlineFile = pathToFileURL(join(root, "dist/swapping-counters.html")).href;
export const embedScript = `<script src="${site}embed.js"></script>`;

/** The site, on an origin of its own, with functions that run before its scripts. */
export function siteWith(...functions) {
  const script = `<script>${functions.map((code) => `(${code})();`).join("")}</script>`;
  const page = readFileSync(join(root, "dist/site/index.html"), "utf8");
  const files = filesIn("dist/site");
  return addressOf((request, response) => {
    if (request.url !== "/") return files(request, response);
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(page.replace("<script", (first) => script + first));
  });
}

const pages = [];
const blog = await addressOf((request, response) => {
  const page = pages[Number(request.url.slice(1))];
  response.writeHead(page ? 200 : 204, page?.headers).end(page?.html);
});

/** Publishes a page on another origin. It is not UTF-8, as many old blogs are not. */
export function hostPage(body, headers = {}) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width">${body}`;
  pages.push({ html, headers: { "content-type": "text/html; charset=windows-1252", ...headers } });
  return blog + (pages.length - 1);
}

const scratch = mkdtempSync(join(tmpdir(), "swapping-counters-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const emptyFolder = () => mkdtempSync(join(scratch, "folder-"));
