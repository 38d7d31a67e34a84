// Serves a draft of the site, makes it again after each change, and reloads the pages that are open.

import { remove, write } from "./bundle/files.js";
import { compile, compileTexts } from "./bundle/index.js";
import { buildWasm } from "./bundle/wasm.js";
import { announce, main, report, root } from "./run.js";

const FOLDER = ".cache/dev";
const WEB = ["www", "index.html"];
const RUST = ["crate", "Cargo.toml"];
const PAGES = ["index.html", "embed.html"];
const RELOADER = '<script>new EventSource("/changes").onmessage = () => location.reload()</script>';

/** @type {Set<import("node:http").ServerResponse>} */
const openPages = new Set();
/** @type {Set<string>} */
const changed = new Set();

/** @type {import("node:http").RequestListener} */
function tellOfChanges(request, response) {
  if (request.url !== "/changes") return void response.writeHead(404).end();
  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  openPages.add(response.on("close", () => openPages.delete(response)));
}

async function bundle() {
  const files = await (await import("./bundle/site.js")).siteFiles({ isDraft: true });
  for (const page of PAGES) files[page] += RELOADER;
  remove(FOLDER);
  write(FOLDER, files);
}

/** Takes all the changes so far, so that a burst of them costs one build. */
async function catchUp() {
  const paths = [...changed];
  if (paths.length === 0) return;
  changed.clear();
  const began = performance.now();
  if (paths.some((path) => RUST.some((rust) => path.startsWith(rust))))
    await buildWasm({ isDraft: true });
  if (paths.some((path) => /\.(yaml|po|html)$/.test(path))) await compileTexts();
  await bundle();
  for (const page of openPages) page.write("data: reload\n\n");
  announce(`${paths[0]}: rebuilt in ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

await main(async () => {
  await compile({ isDraft: true });
  const { watch } = await import("chokidar");
  const { filesIn, serveAndSayWhere } = await import("./serve.js");
  // A mistake is printed, and the last good draft stays until it is put right.
  let building = bundle().catch(report);
  const options = { cwd: root, ignored: /generated/, ignoreInitial: true };
  watch([...WEB, ...RUST], options).on("all", (_, path) => {
    changed.add(path);
    building = building.then(catchUp).catch(report);
  });
  await building;
  await serveAndSayWhere(filesIn(FOLDER, tellOfChanges));
});
