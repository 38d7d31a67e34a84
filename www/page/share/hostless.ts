// A script that carries the parts which one figure needs, so that it asks for nothing.

import { SHOWN_WHOLE } from "../../state/long.js";
import { type Files, type Manifest, manifestIn, type Part } from "../files.js";
import type { Link } from "../link.js";
import { packed } from "../packing.js";
import { VIEWS } from "../views.js";
import { voice } from "../words.js";
import type { Preview } from "./preview.js";

const ENTRY = "embed.js";

/** Whether the first script can draw it alone. */
function isShortLine({ attributes }: Link, { element }: Preview): boolean {
  const figure = attributes.get("figure")?.trim().toLowerCase();
  const squares = Number(element.values.red) + Number(element.values.blue) + 1;
  if (attributes.has("shape") || squares > SHOWN_WHOLE) return false;
  return figure === "board" || figure === "inline";
}

/** The parts that a figure may ask for, by name. `shared` has the words for a bad attribute. */
function namesFor(link: Link, preview: Preview, manifest: Manifest): string[] {
  const { tag } = VIEWS[link.view];
  const { own = [], inside = [] } = manifest.elements[tag] ?? {};
  if (!link.attributes.has("figure")) return [...own, ...inside, "shared"];
  // The search is most of a board's weight, and few bare boards need it.
  const searches = link.attributes.has("board") || link.attributes.has("shortest");
  if (tag !== "swap-board" || searches) return [...own, "shared"];
  if (!isShortLine(link, preview)) return ["boards", "shared"];
  return preview.hasProblems ? ["shared"] : [];
}

export function hostlessScript(link: Link, preview: Preview, site: Files): string {
  const manifest = manifestIn(site);
  const names = ["core", ...namesFor(link, preview, manifest)];
  const isWanted = (part: Part) =>
    names.includes(part.name) || part.language === voice.language.base;
  const parts = manifest.embed.filter(isWanted).flatMap(({ file, imports }) => [file, ...imports]);
  const carried = [ENTRY, "licences.txt", ...parts].map((file) => [file, site[file]]);
  const files = packed(Object.fromEntries(carried));
  const run = `document.head.append(Object.assign(document.createElement("script"),{text:files["${ENTRY}"]}))`;
  return `<script>/* Swapping Counters, MIT OR Apache-2.0. Other notices are inside. */(document.currentScript.files=${files}).then(function(files){${run}})</script>`;
}
