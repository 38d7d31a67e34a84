// The parts that a script fetches on first need, and the manifest that lists them.

import { basename, relative } from "node:path";
import { Failure, root } from "../run.js";

/** @import { GetModuleInfo, OutputChunk } from "rollup" */

/**
 * Each of the elements' parts, with the beginnings of its files' paths. The longest that fits a file decides. A file
 * that none fits goes with the part that imports it. If several do, it goes in `shared`, or in
 * `board` if that is one of them, so that a whole board starts with only that part.
 * @type {Record<string, string[]>}
 */
const PARTS = {
  core: ["engine/generated/core.wasm"],
  shared: ["words/explain", "elements/controls/on-site", "elements/counters/settings-panel"],
  board: ["elements/board/element"],
  boards: [
    "elements/board/grid/",
    "elements/board/drawn/",
    "elements/board/family/family",
    "elements/board/family/hunt",
    "elements/board/long/",
    "elements/board/stills",
  ],
  authoring: [
    "elements/input/",
    "elements/steps/",
    "elements/authoring/",
    "elements/board/arrows",
    "drawings/board/marks",
    "drawings/sideways",
    "words/generated/authoring",
  ],
  slides: [
    "elements/slides/",
    "elements/deck/",
    "elements/controls/presenter",
    "elements/controls/projector",
  ],
  confetti: ["elements/player/confetti"],
  coach: ["elements/board/coach/"],
  drawings: [
    "drawings/grid/",
    "drawings/plot/",
    "drawings/dots",
    "drawings/between",
    "drawings/chains",
    "elements/controls/motion",
    "elements/controls/handle",
    "elements/controls/long-number",
    "../node_modules/d3-array/",
  ],
  proof: ["elements/proof/"],
  pell: ["elements/pell/"],
  why: ["elements/pell/story/why-two"],
  sums: ["elements/sums/"],
  chains: ["engine/generated/chains"],
  army: ["elements/army/", "engine/army"],
  work: [
    "elements/table/counts",
    "elements/table/state",
    "elements/results/desk",
    "elements/results/local-shelf",
    "elements/results/record",
    "elements/results/store",
    "state/played",
    "state/sizes",
    "state/turns",
    "state/work",
  ],
  table: [
    "elements/table/",
    "elements/results/",
    "elements/controls/links",
    "elements/controls/qr",
    "state/hand-in",
    "words/generated/table",
    "../node_modules/papaparse/",
  ],
  school: [
    "elements/lesson/",
    "elements/levels/",
    "elements/worksheet/",
    "elements/counters/inner-board",
  ],
  class: ["elements/class/"],
  save: ["elements/save/saver", "elements/save/gif", "elements/counters/pictures"],
  workbook: ["../node_modules/write-excel-file/"],
  workers: ["engine/workers/pool"],
  search: ["engine/generated/search.wasm"],
  numbers: ["engine/generated/numbers.wasm"],
};

/** Rollup puts a null before the name of a file that a plug-in has made. */
const pathOf = (/** @type {string} */ id) =>
  relative(`${root}/www`, id.replace("\0", "")).replaceAll("\\", "/");

/** A translation is a part by itself. */
const languageOf = (/** @type {string} */ id) => basename(id).match(/^words\.(.+)\.ts$/)?.[1];

/** @param {string} id */
function declaredPart(id) {
  if (languageOf(id)) return `words.${languageOf(id)}`;
  const claims = Object.entries(PARTS).flatMap(([part, starts]) =>
    starts.filter((start) => pathOf(id).startsWith(start)).map((start) => ({ part, start })),
  );
  claims.sort((one, other) => other.start.length - one.start.length);
  return claims[0]?.part;
}

/**
 * Everything that can be reached from some things, with those.
 * @param {string[]} starts
 * @param {(one: string) => readonly string[]} next
 */
function reachedFrom(starts, next) {
  const found = new Set(starts);
  for (const one of found) for (const other of next(one)) found.add(other);
  return [...found];
}

/**
 * The part that a file is in. The first script holds all that it imports, and all that the site's
 * own page fetches later is for Share.
 * @param {string} id
 * @param {{getModuleInfo: GetModuleInfo}} graph
 */
export function partOf(id, { getModuleInfo }) {
  const importersOf = (/** @type {string} */ one) => getModuleInfo(one)?.importers ?? [];
  const importers = reachedFrom([id], importersOf);
  if (importers.some((one) => getModuleInfo(one)?.isEntry)) return "first";
  if (importers.some((one) => pathOf(one).startsWith("page/share/"))) return "share";
  const users = reachedFrom([id], (one) => (declaredPart(one) ? [] : importersOf(one)));
  const parts = new Set(users.flatMap((one) => declaredPart(one) ?? []));
  if (parts.size === 0) throw new Failure(`Give ${pathOf(id)} a part in scripts/bundle/parts.js.`);
  if (parts.has("board")) return "board";
  return parts.size === 1 ? [...parts][0] : "shared";
}

/**
 * @param {OutputChunk[]} chunks
 * @returns {import("../../www/page/files.js").Part[]}
 */
export const describeParts = (chunks) =>
  chunks.map(({ name, fileName, imports, moduleIds }) => ({
    name,
    file: fileName,
    imports,
    language: moduleIds.map(languageOf).find(Boolean),
  }));

/**
 * The names of the parts that an element's code may ask for, at once or later.
 * @param {string} tag
 * @param {OutputChunk[]} chunks
 * @param {Map<string, string[]>} imports What each file imports in either way.
 */
export function partsUsedBy(tag, chunks, imports) {
  const folder = `elements/${tag.replace("swap-", "")}/`;
  const starts = [...imports.keys()].filter((id) => pathOf(id).startsWith(folder));
  const used = reachedFrom(starts, (id) => imports.get(id) ?? []);
  const holders = chunks.filter(({ moduleIds }) => moduleIds.some((id) => used.includes(id)));
  return holders.map(({ name }) => name);
}
