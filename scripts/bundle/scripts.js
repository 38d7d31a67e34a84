import { basename, dirname, join } from "node:path";
import { rollup } from "rollup";
import { minify } from "terser";
import { root } from "../run.js";
import { loader } from "./loader.js";
import { compact, plugins } from "./plugins.js";

const NOTICE = "/*! Swapping Counters, MIT OR Apache-2.0. See licences.txt */\n";
const FIRST_PARTS = ["board", "buttons", "stores", "around"];
const DEFINE = "document.currentScript.define";

/**
 * What each entry's last bundling parsed, so that the next one reads only what has changed.
 * @type {Map<string, import("rollup").RollupCache | undefined>}
 */
const caches = new Map();

/**
 * @param {import("rollup").InputOptions} input
 * @param {import("rollup").OutputOptions} output
 * @param {(code: string, chunk: import("rollup").RenderedChunk) => Promise<string>} finish
 * @returns {Promise<Record<string, string>>} Each file's text, by its name.
 */
async function bundle(input, output, finish) {
  const entries = JSON.stringify(input.input);
  const build = await rollup({
    ...input,
    cache: caches.get(entries),
    onwarn(warning) {
      // d3-array's index has cycles of its own.
      if (!warning.ids?.every((id) => id.includes("node_modules")))
        throw new Error(warning.message);
    },
  });
  caches.set(entries, build.cache);
  const { output: files } = await build.generate({
    ...output,
    generatedCode: "es2015",
    plugins: [{ name: "finish", renderChunk: finish }],
  });
  const chunks = files.filter((file) => file.type === "chunk");
  return Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code]));
}

/** @param {import("rollup").PreRenderedChunk} part An element's is named after its folder. */
const nameOf = ({ name, moduleIds }) =>
  name === "element"
    ? basename(dirname(moduleIds.find((id) => id.endsWith("element.ts")) ?? ""))
    : name;

/**
 * All that a whole board adds to the first script is two parts, which are fetched together: its own,
 * and the little that the front page's later figures need too.
 * @type {import("rollup").GetManualChunk}
 */
function wholeBoard(id, { getModuleInfo }) {
  /** @param {string} start */
  function isNeededBy(start) {
    const found = new Set([join(root, "www/elements", start)]);
    for (const one of found)
      for (const next of getModuleInfo(one)?.importedIds ?? []) found.add(next);
    return found.has(id);
  }
  if (!isNeededBy("board/element.ts") || isNeededBy("index.ts")) return undefined;
  return isNeededBy("pell/element.ts") || isNeededBy("sums/element.ts") ? "buttons" : "board";
}

/** Terser is slow, but saves a further 3%, so it is used only on what a first move needs. */
const squeezed = async (/** @type {string} */ code) =>
  (await minify(code, { ecma: 2020, compress: { passes: 3 }, format: { ascii_only: true } })).code;

/**
 * A classic script, `name`.js, and the parts that it loads later, which have hashed names.
 * @param {string} name
 * @param {string} entry
 * @param {boolean} isDraft
 */
export function classicInParts(name, entry, isDraft) {
  const input = { [name]: join(root, entry) };
  return bundle(
    { input, plugins: plugins({ isDraft }), preserveEntrySignatures: false },
    {
      format: "amd",
      amd: { define: DEFINE },
      manualChunks: name === "embed" ? wholeBoard : undefined,
      minifyInternalExports: !isDraft,
      onlyExplicitManualChunks: true,
      chunkFileNames: (part) => `${name}-${nameOf(part)}-[hash].js`,
    },
    async (code, { isEntry, name: part }) => {
      const definition = code.replace(DEFINE, "define");
      const whole = isEntry ? `(${loader})("./${name}", (define) => {${definition}});` : code;
      const compacted = isDraft ? whole : await compact(whole);
      const isFirst = !isDraft && (isEntry || FIRST_PARTS.includes(part));
      return (isEntry ? NOTICE : "") + (isFirst ? await squeezed(compacted) : compacted);
    },
  );
}

/**
 * ES modules with no dependencies. lit-html's build for Node also runs in browsers, and is the
 * one that can be imported where there is no DOM.
 * @param {Record<string, string>} entries
 */
export function modules(entries) {
  const paths = Object.entries(entries).map(([name, entry]) => [name, join(root, entry)]);
  return bundle(
    { input: Object.fromEntries(paths), plugins: plugins({ exportConditions: ["node"] }) },
    { format: "es", chunkFileNames: "parts/[name]-[hash].js" },
    async (code) => code,
  );
}
