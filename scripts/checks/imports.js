import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { read } from "../bundle/files.js";
import { cargoMetadata, Failure, root } from "../run.js";

/**
 * What each folder of www/ and each crate may import, beside itself and outside libraries.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  page: ["elements", "engine"],
  elements: ["board", "plot", "engine"],
  board: [],
  plot: [],
  engine: ["wasm"],
  wasm: [],
  "swap-wasm-small": ["swap-puzzle", "swap-input"],
  "swap-wasm-large": ["swap-puzzle", "swap-numbers", "swap-input"],
  "swap-wasm-digits": ["swap-digits", "swap-numbers"],
  "swap-wasm-army": ["swap-army", "swap-input"],
  "swap-army": ["swap-input"],
  "swapping-counters": ["swap-army", "swap-puzzle", "swap-digits", "swap-numbers", "swap-input"],
  "swap-digits": ["swap-numbers"],
  "swap-puzzle": ["swap-input"],
  "swap-numbers": ["swap-input"],
};

/** @param {string} path From www/, with forward slashes. */
function layerOf(path) {
  return path.startsWith("engine/generated/") ? "wasm" : (path.split("/")[0] ?? "");
}

/**
 * @param {string} importer
 * @param {string} imported
 */
const isAllowed = (importer, imported) =>
  importer === imported || (MAY_IMPORT[importer]?.includes(imported) ?? false);

/**
 * @param {string} path From www/, with forward slashes.
 * @param {string} source
 */
export function wrongImports(path, source) {
  return [...source.matchAll(/\b(?:from|import)\s*\(?\s*"(\.[^"]*)"/g)]
    .map(([, specifier = ""]) => posix.join(posix.dirname(path), specifier))
    .filter((target) => !isAllowed(layerOf(path), layerOf(target)))
    .map((target) => `www/${path} imports www/${target}`);
}

/** @param {{name: string, dependencies: {name: string, path?: string}[]}} crate */
export function wrongDependencies({ name, dependencies }) {
  return dependencies
    .filter((dependency) => dependency.path && !isAllowed(name, dependency.name))
    .map((dependency) => `${name} depends on ${dependency.name}`);
}

export function checkImports() {
  const sources = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.[jt]s$/.test(path));
  const wrong = [
    ...sources.flatMap((path) => wrongImports(path, read(`www/${path}`))),
    ...cargoMetadata("--no-deps").packages.flatMap(wrongDependencies),
  ];
  if (wrong.length > 0) {
    throw new Failure(`Imports run one way; see docs/architecture.md.\n${wrong.join("\n")}`);
  }
}
