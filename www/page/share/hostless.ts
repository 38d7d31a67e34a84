// A script that carries the parts which one figure needs, so that it asks for nothing.

import { SHOWN_WHOLE } from "../../state/long.js";
import { type Files, type Manifest, manifestIn, type Part } from "../files.js";
import type { Link } from "../link.js";
import { packed } from "../packing.js";
import { VIEWS } from "../views.js";
import { voice } from "../words.js";

const ENTRY = "embed.js";

/** Whether it is a line that the first script can draw alone. */
function isShortLine({ attributes }: Link, values: Record<string, string>): boolean {
  const squares = Number(values.red) + Number(values.blue) + 1;
  return !attributes.has("shape") && squares <= SHOWN_WHOLE;
}

/** The parts that a figure may ask for, by name. */
function namesFor(link: Link, values: Record<string, string>, manifest: Manifest): string[] {
  const { tag } = VIEWS[link.view];
  const { own = [], inside = [] } = manifest.elements[tag] ?? {};
  const figure = link.attributes.get("figure")?.trim().toLowerCase();
  if (!figure) return [...own, ...inside];
  // The search is most of a board's weight, and among bare boards only a drawn one needs it.
  if (tag !== "swap-board" || link.attributes.has("board")) return own;
  return ["board", "inline"].includes(figure) && isShortLine(link, values) ? [] : ["boards"];
}

export function hostlessScript(link: Link, values: Record<string, string>, site: Files): string {
  const manifest = manifestIn(site);
  // Any figure may have to say what is wrong with an attribute, in words that `shared` has.
  const names = ["core", "shared", ...namesFor(link, values, manifest)];
  const isWanted = (part: Part) =>
    names.includes(part.name) || part.language === voice.language.base;
  const parts = manifest.embed.filter(isWanted).flatMap(({ file, imports }) => [file, ...imports]);
  const carried = [ENTRY, "licences.txt", ...parts].map((file) => [file, site[file]]);
  const files = packed(Object.fromEntries(carried));
  const run = `document.head.append(Object.assign(document.createElement("script"),{text:files["${ENTRY}"]}))`;
  return `<script>/* Swapping Counters, MIT OR Apache-2.0. Other notices are inside. */(document.currentScript.files=${files}).then(function(files){${run}})</script>`;
}
