import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { build, transform } from "esbuild";
import { root } from "../run.js";
import { read } from "./files.js";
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
  return gzipSync(readFileSync(join(root, OPTIMISED, basename(path))), { level: 9 });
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
      // Once formatted, a line break inside a template of markup means no more than a space.
      return code.replace(/\n +/g, "\n");
    },
  };
}

/**
 * lit-html notes its version in a global, and an embed must leave none.
 * @returns {import("rollup").Plugin}
 */
function litWithoutGlobal() {
  return {
    name: "lit-without-global",
    transform: (code, id) =>
      id.endsWith("lit-html.js") ? code.replace(/\w+\.litHtmlVersions\?\?=/, "") : null,
  };
}

/**
 * Writes ASCII only, so that a host page's encoding cannot garble it.
 * @param {string} code
 */
export async function compact(code) {
  const result = await transform(code, { minify: true, target: BROWSERS, legalComments: "none" });
  if (/[^\0-\x7f]/.test(result.code)) {
    const line = result.code.match(/.{0,40}[^\0-\x7f].{0,40}/)?.[0];
    throw new Error(`Move this text out of its template or pattern, which keeps it raw: ${line}`);
  }
  return result.code;
}

export function plugins({ exportConditions = ["browser"], isDraft = false }) {
  return [
    assets(isDraft),
    // Only a browser ever saves a file, and the build of this for Node would stop a user's bundler.
    {
      name: "fflate",
      resolveId: (/** @type {string} */ id) =>
        id === "fflate" ? join(root, "node_modules/fflate/esm/browser.js") : null,
    },
    // It is the one library that is not a module.
    {
      name: "papaparse",
      transform: (/** @type {string} */ code, /** @type {string} */ id) =>
        id.endsWith("papaparse.min.js")
          ? `const module = {}, exports = {}; (function (define) {${code}\n})(); export default module.exports;`
          : null,
      resolveId: (/** @type {string} */ id) =>
        id === "papaparse" ? join(root, "node_modules/papaparse/papaparse.min.js") : null,
    },
    nodeResolve({ extensions: [".ts", ".js"], exportConditions }),
    typescript(),
    litWithoutGlobal(),
  ];
}
