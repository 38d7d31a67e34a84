import { join } from "node:path";
import { rollup } from "rollup";
import { Failure, root } from "../run.js";
import { loader } from "./loader.js";
import { partOf } from "./parts.js";
import { minifier, plugins } from "./plugins.js";

/** The first line has Chrome compile the whole script as it arrives, on another thread. */
const NOTICE = `//# allFunctionsCalledOnLoad
/*! Swapping Counters, MIT OR Apache-2.0. See licences.txt */`;

/**
 * What each entry's last bundling parsed, so that the next one reads only what has changed.
 * @type {Map<string, import("rollup").RollupCache | undefined>}
 */
const caches = new Map();

/**
 * @param {Record<string, string>} entries Paths from the project's root, by the scripts' names.
 * @param {import("rollup").Plugin[]} plugins
 * @param {import("rollup").OutputOptions} options
 */
async function bundle(entries, plugins, options) {
  const paths = Object.entries(entries).map(([name, path]) => [name, join(root, path)]);
  const key = JSON.stringify(entries);
  /** @type {Map<string, string[]>} What each file imports, at once or later. */
  const imports = new Map();
  /** @type {import("rollup").Plugin} */
  const noteImports = {
    name: "note-imports",
    moduleParsed({ id, importedIds, dynamicallyImportedIds }) {
      imports.set(id, [...importedIds, ...dynamicallyImportedIds]);
    },
  };
  const build = await rollup({
    input: Object.fromEntries(paths),
    plugins: [...plugins, noteImports],
    cache: caches.get(key),
    preserveEntrySignatures: options.format === "es" && "exports-only",
    onwarn(warning) {
      // d3-array's index has cycles of its own.
      const isLibrarys = warning.ids?.every((id) => id.includes("node_modules"));
      if (!isLibrarys) throw new Failure(warning.message);
    },
  });
  caches.set(key, build.cache);
  const { output } = await build.generate({ ...options, generatedCode: "es2015" });
  const chunks = output.filter((file) => file.type === "chunk");
  const files = Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code]));
  return { files, chunks, imports };
}

/**
 * A classic script, `name`.js, and the parts that it loads later, which have hashed names.
 * The first is wrapped in the loader, and each of the others takes `define` from its script element.
 * @param {string} name
 * @param {string} entry
 * @param {boolean} isDraft
 */
export function classicInParts(name, entry, isDraft) {
  return bundle({ [name]: entry }, plugins({ isDraft }), {
    format: "amd",
    manualChunks: partOf,
    onlyExplicitManualChunks: true,
    chunkFileNames: `${name}-[name]-[hash].js`,
    minifyInternalExports: !isDraft,
    banner: ({ isEntry }) =>
      isEntry ? `(${loader})("./${name}", (define) => {` : "((define) => {",
    footer: ({ isEntry }) => (isEntry ? "});" : "})(document.currentScript.define);"),
    plugins: isDraft ? [] : [minifier(NOTICE)],
  });
}

/**
 * A classic script with no parts.
 * @param {string} entry
 */
export async function classic(entry) {
  const { chunks } = await bundle({ script: entry }, plugins({}), {
    format: "iife",
    plugins: [minifier(NOTICE)],
  });
  return chunks.map(({ code }) => code).join("");
}

/**
 * ES modules with no dependencies. lit-html's build for Node also runs in browsers, and is the
 * one that can be imported where there is no DOM.
 * @param {Record<string, string>} entries
 */
export async function modules(entries) {
  const { files } = await bundle(entries, plugins({ exportConditions: ["node"] }), {
    format: "es",
    chunkFileNames: "parts/[name]-[hash].js",
  });
  return files;
}
