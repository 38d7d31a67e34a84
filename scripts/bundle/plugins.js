import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { build, transform, transformSync } from "esbuild";
import { Failure, root } from "../run.js";
import { read } from "./files.js";
import { notePackages } from "./licences.js";
import { OPTIMISED } from "./optimising.js";

/** @type {string[]} tests/tools/browsers.test.js holds the source to them. */
export const BROWSERS = JSON.parse(read("package.json")).browserslist.map(
  (/** @type {string} */ name) => name.replace(" ", ""),
);
const WORKER = ".js?worker";

/** @param {string} css */
export async function minifyCss(css) {
  return (await transform(css, { loader: "css", minify: true, target: BROWSERS })).code.trim();
}

/** @param {string} page One with no `<pre>`, as its lines lose their indents. */
export const minifyPage = (page) =>
  page
    .replace(/^ +/gm, "")
    .replace(
      /(?<=<script>).*?(?=<\/script>)/gs,
      (script) => transformSync(script, { minify: true, target: BROWSERS }).code,
    );

/** @param {string} path */
async function bundleWorker(path) {
  const options = { bundle: true, minify: true, target: BROWSERS, entryPoints: [path] };
  const { outputFiles } = await build({ ...options, format: "iife", write: false });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {string} path
 * @param {boolean} isDraft
 */
function gzippedModule(path, isDraft) {
  if (isDraft) return gzipSync(readFileSync(path), { level: 1 });
  // A smaller `memLevel` makes shorter blocks, which suit a module's unlike sections.
  return gzipSync(readFileSync(join(root, OPTIMISED, basename(path))), { level: 9, memLevel: 6 });
}

/**
 * The imports that www/assets.d.ts declares, each as a string.
 * @param {boolean} isDraft
 * @returns {import("rollup").Plugin}
 */
function assets(isDraft) {
  /** @param {string} id */
  async function textOf(id) {
    if (id.endsWith(".css")) return minifyCss(readFileSync(id, "utf8"));
    if (id.endsWith(".wasm")) return gzippedModule(id, isDraft).toString("base64");
    if (id.endsWith(WORKER)) return bundleWorker(id.replace(WORKER, ".ts"));
    return undefined;
  }
  return {
    name: "assets",
    resolveId: (id, from) => (from && id.endsWith(WORKER) ? resolve(dirname(from), id) : null),
    async load(id) {
      const text = await textOf(id);
      return text === undefined ? null : `export default ${JSON.stringify(text)};`;
    },
  };
}

/** @returns {import("rollup").Plugin} */
function typescript() {
  return {
    name: "typescript",
    async transform(source, id) {
      if (!id.endsWith(".ts")) return null;
      const { code } = await transform(source, { loader: "ts", target: BROWSERS, sourcefile: id });
      return code;
    },
  };
}

/**
 * Writes ASCII only, so that a host page's encoding cannot garble it.
 * @param {string} notice For the top of the first script.
 * @returns {import("rollup").OutputPlugin}
 */
export function minifier(notice) {
  return {
    name: "minifier",
    async renderChunk(source, { isEntry }) {
      const { code } = await transform(source, {
        minify: true,
        target: BROWSERS,
        legalComments: "none",
        banner: isEntry ? notice : "",
      });
      const place = code.search(/\P{ASCII}/u);
      if (place < 0) return code;
      const text = code.slice(Math.max(0, place - 40), place + 40);
      throw new Failure(
        `Move this text out of its template or pattern, which keeps it raw: ${text}`,
      );
    },
  };
}

/** @returns {import("rollup").Plugin[]} */
export function plugins({ exportConditions = ["browser"], isDraft = false }) {
  /** Only a browser ever saves a file, and their builds for Node would stop a user's bundler. */
  const forBrowsers = new Map([
    ["fflate", join(root, "node_modules/fflate/esm/browser.js")],
    ["papaparse", join(root, "node_modules/papaparse/papaparse.min.js")],
  ]);
  return [
    assets(isDraft),
    { name: "for-browsers", resolveId: (id) => forBrowsers.get(id) },
    nodeResolve({ extensions: [".ts", ".js"], exportConditions }),
    commonjs({ include: "**/papaparse/**" }),
    typescript(),
    notePackages(),
  ];
}
