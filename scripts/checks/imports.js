import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { read } from "../bundle/files.js";
import { cargoMetadata, Failure, root } from "../run.js";

/**
 * What each room of www/ and each crate may import, beside itself and outside libraries.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  page: ["controls", "state", "words", "engine"],
  elements: ["controls", "state", "drawings", "words", "engine"],
  controls: ["elements", "state", "drawings", "words", "engine"],
  state: ["engine"],
  drawings: ["words", "engine types"],
  words: ["state types", "engine"],
  engine: ["wasm"],
  wasm: [],
  "swap-wasm-core": ["swap-puzzle", "swap-input"],
  "swap-wasm-values": ["swap-numbers"],
  "swap-wasm-chains": ["swap-digits", "swap-wasm-values", "swap-numbers", "swap-input"],
  "swap-wasm-search": ["swap-wasm-values", "swap-puzzle", "swap-numbers", "swap-input"],
  "swap-wasm-numbers": ["swap-wasm-values", "swap-digits", "swap-numbers", "swap-input"],
  "swap-wasm-army": ["swap-army", "swap-input"],
  "swap-army": ["swap-input"],
  "swapping-counters": ["swap-army", "swap-puzzle", "swap-digits", "swap-numbers", "swap-input"],
  "swap-digits": ["swap-numbers", "swap-decimal"],
  "swap-puzzle": ["swap-input"],
  "swap-numbers": ["swap-decimal", "swap-input"],
};

/** @typedef {{from: string, to: string, isType: boolean}} Import Paths from www/, with no ending. */

/** An element's own state and drawings are in those rooms, by their names. */
function roomOf(/** @type {string} */ path) {
  if (path.startsWith("engine/generated/")) return "wasm";
  if (path.startsWith("words/")) return "words";
  const parts = path.split("/");
  return ["state", "drawings", "controls"].find((room) => parts.includes(room)) ?? parts[0] ?? "";
}

/** @type {(importer: string, imported: string) => boolean} */
const isAllowed = (importer, imported) =>
  importer === imported || (MAY_IMPORT[importer]?.includes(imported) ?? false);

/** @type {(sources: Record<string, string>) => Import[]} */
function importsIn(sources) {
  const pattern = /\b(?:(?:import|export)( type)?[^;"]*?from|import)\s*\(?\s*"(\.[^"]*)"/g;
  return Object.entries(sources).flatMap(([path, source]) =>
    [...source.matchAll(pattern)].map(([, type, specifier = ""]) => ({
      from: path.replace(/\.[jt]s$/, ""),
      to: posix.join(posix.dirname(path), specifier).replace(/\.js$/, ""),
      isType: Boolean(type),
    })),
  );
}

/** An import joins two neighbours: the files or folders that lie side by side where its paths part. */
function neighbours(/** @type {Import} */ { from, to }) {
  const [one, other] = [from.split("/"), to.split("/")];
  const depth = one.findIndex((part, place) => part !== other[place]) + 1;
  return [one, other].map((parts) => parts.slice(0, depth).join("/"));
}

/** @type {(imports: Import[]) => string[]} */
function circles(imports) {
  const links = imports.map(neighbours);
  /** @type {Set<string>} */
  const finished = new Set();
  /** @type {(trail: string[], place: string) => string[]} */
  function visit(trail, place) {
    if (trail.includes(place)) return [[...trail.slice(trail.indexOf(place)), place].join(" → ")];
    if (finished.has(place)) return [];
    const next = new Set(links.filter(([from]) => from === place).map(([, to = ""]) => to));
    const found = [...next].flatMap((to) => visit([...trail, place], to));
    finished.add(place);
    return found;
  }
  return links.flatMap(([from = ""]) => visit([], from)).map((circle) => `A circle: ${circle}`);
}

/** @param {Record<string, string>} sources By their paths from www/, with forward slashes. */
export function wrongImports(sources) {
  const imports = importsIn(sources);
  /** @param {string} path */
  function elementOf(path) {
    const folder = path.split("/").slice(0, 2).join("/");
    return `${folder}/element.ts` in sources ? folder : undefined;
  }
  /** @param {Import} one */
  function isWrong({ from, to, isType }) {
    const [room, target] = [roomOf(from), roomOf(to)];
    const intrudes = elementOf(to) && elementOf(to) !== elementOf(from) && from !== "elements/list";
    return intrudes || !(isAllowed(room, target) || (isType && isAllowed(room, `${target} types`)));
  }
  return [
    ...imports.filter(isWrong).map(({ from, to }) => `${from} imports ${to}`),
    ...circles(imports),
  ];
}

/** @param {{name: string, dependencies: {name: string, path?: string}[]}} crate */
export function wrongDependencies({ name, dependencies }) {
  return dependencies
    .filter((dependency) => dependency.path && !isAllowed(name, dependency.name))
    .map((dependency) => `${name} depends on ${dependency.name}`);
}

export function checkImports() {
  const paths = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.[jt]s$/.test(path) && !path.includes("/generated/"));
  const wrong = [
    ...wrongImports(Object.fromEntries(paths.map((path) => [path, read(`www/${path}`)]))),
    ...cargoMetadata("--no-deps").packages.flatMap(wrongDependencies),
  ];
  if (wrong.length > 0) {
    throw new Failure(`Imports run one way; see docs/architecture.md.\n${wrong.join("\n")}`);
  }
}
