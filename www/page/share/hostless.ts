// A script that carries the parts which one figure needs, so that it asks for nothing.

import type { Files } from "../files.js";
import type { Link } from "../link.js";
import { packed } from "../packing.js";
import { VIEWS } from "../views.js";
import { voice } from "../words.js";

const ENTRY = "embed.js";
/** The parts of the elements that each can open inside itself. */
const INSIDE: Record<string, string[]> = {
  table: ["board"],
  pell: ["board", "sums"],
  levels: ["board", "table"],
  class: ["board"],
  lesson: ["board", "table", "proof", "pell", "sums", "army"],
};
/** A short line that is given by these alone, in digits, needs only the plain module. */
const PLAIN: Record<string, RegExp> = {
  red: /^[1-9]\d?$/,
  blue: /^[1-9]\d?$/,
  at: /^\d+$/,
  zoom: /^\d+$/,
  undone: /^\d+$/,
  moves: /^[\d.]*$/,
  finish: /^[\d.]*$/,
  replay: /^[\d.]*$/,
};

/** Parts by their names. Each brings all that it may load, but the first script does not. */
function partsFor({ view, attributes }: Link, hasProblems: boolean): string[] {
  const [name, figure] = [
    VIEWS[view].tag.replace("swap-", ""),
    attributes.get("figure")?.trim().toLowerCase(),
  ];
  const always = [
    "plain",
    "following",
    `words.${voice.language.base}`,
    ...(attributes.has("pieces") || !figure ? ["sets"] : []),
  ];
  const whenNeeded = ["whole-small", "explain"];
  const forBoards = ["grids", "drawn", "zoom", "record"];
  if (!figure) return [...always, ...whenNeeded, ...forBoards, name, ...(INSIDE[name] ?? [])];
  if (figure === "counts") return [...always, ...whenNeeded, figure];
  if (name !== "board") return [...always, ...whenNeeded, name];
  if (attributes.has("board"))
    return [
      ...always,
      ...whenNeeded,
      ...(figure === "board" ? ["grids", "drawn"] : [figure === "inline" ? figure : "stills"]),
    ];
  const squares =
    attributes.get("position")?.length ??
    Number(attributes.get("red") ?? 3) + Number(attributes.get("blue") ?? 3) + 1;
  const isPlain = Object.entries(PLAIN).every(([name, form]) =>
    form.test(attributes.get(name) ?? "1"),
  );
  const isGrid = attributes.has("shape");
  return [
    ...always,
    ...(isPlain && !isGrid && !hasProblems ? [] : whenNeeded),
    ...(figure === "board"
      ? [isGrid ? "grids" : squares <= 101 ? "" : "zoom"]
      : [figure === "inline" ? figure : "stills"]),
  ];
}

function filesFor(link: Link, hasProblems: boolean, site: Files): Files {
  const parts = partsFor(link, hasProblems);
  const isWanted = (file: string) =>
    parts.includes(file.match(/^embed-(.*)-.{8}\.js$/)?.[1] ?? "-");
  // Any task could load any of these modules, but few figures do.
  const uses: Record<string, boolean> = {
    digits: parts.includes("sums"),
    equations: parts.includes("pell"),
    large: link.view !== "sums",
  };
  const chosen = new Set(Object.keys(site).filter(isWanted));
  for (const file of chosen) {
    for (const [, part] of site[file]?.matchAll(/["']\.\/(embed-[\w-]+)["']/g) ?? []) {
      // A still could load the solver, but only that of a drawn board does.
      if (
        part?.startsWith("embed-solver-") &&
        link.attributes.has("figure") &&
        !link.attributes.has("board")
      )
        continue;
      const module = part?.match(/^embed-(digits|equations|large)-/)?.[1] ?? "";
      if (uses[module] ?? true) chosen.add(`${part}.js`);
    }
  }
  return Object.fromEntries(
    [ENTRY, "licences.txt", ...chosen].map((file) => [file, site[file] ?? ""]),
  );
}

export function hostlessScript(link: Link, hasProblems: boolean, site: Files): string {
  const files = packed(filesFor(link, hasProblems, site));
  const run = `document.head.append(Object.assign(document.createElement("script"),{text:files["${ENTRY}"]}))`;
  return `<script>/* Swapping Counters, MIT OR Apache-2.0. Other notices are inside. */(document.currentScript.files=${files}).then(function(files){${run}})</script>`;
}
