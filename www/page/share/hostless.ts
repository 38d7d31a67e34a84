// A script that carries the parts which one figure needs, so that it asks for nothing.

import { SHOWN_WHOLE } from "../../state/long.js";
import { type Files, type Manifest, manifestIn, type Part } from "../files.js";
import { packed, unquoted } from "../packing.js";
import { VIEWS } from "../views.js";
import { voice } from "../words.js";
import { startBlock } from "./block.js";
import type { Snapshot } from "./snapshot.js";
import type { Script } from "./snippets.js";

const ENTRY = "embed.js";

/**
 * Unpacks the files, on a script element where the loader finds them. It has no sign that Markdown
 * rewrites, and does not ask for its own element, which a module lacks and jQuery replaces.
 */
const UNPACK =
  "function(script,files){script.files=files;document.head.append(script);files.then(function(all){script.text=all.start})}";

/** Whether the first script can draw it alone. */
function isShortLine({ link: { attributes }, values }: Snapshot): boolean {
  const figure = attributes.get("figure")?.trim().toLowerCase();
  const squares = Number(values.red) + Number(values.blue) + 1;
  if (attributes.has("shape") || squares > SHOWN_WHOLE) return false;
  return figure === "board" || figure === "inline";
}

/** The parts that a figure may ask for, by name. `shared` has the words for a bad attribute. */
function namesFor(snapshot: Snapshot, manifest: Manifest): string[] {
  const { link } = snapshot;
  const { tag } = VIEWS[link.view];
  const { own = [], inside = [] } = manifest.elements[tag] ?? {};
  if (!link.attributes.has("figure")) return [...own, ...inside, "shared"];
  // The search is most of a board's weight, and few bare boards need it.
  const searches = link.attributes.has("board") || link.attributes.has("shortest");
  if (tag !== "swap-board" || searches) return [...own, "shared"];
  if (!isShortLine(snapshot)) return ["boards", "shared"];
  return snapshot.hasProblems ? ["shared"] : [];
}

export function hostlessScript(snapshot: Snapshot, site: Files): Script {
  const manifest = manifestIn(site);
  const isInline = snapshot.link.attributes.get("figure") === "inline";
  const needed = namesFor(snapshot, manifest);
  // Its author may go on to put arrows on the figure, and inputs and steps round it.
  const names = ["core", ...needed, ...(isInline ? [] : ["authoring"])];
  const isWanted = (part: Part) =>
    names.includes(part.name) || part.language === voice.language.base;
  const parts = manifest.embed.filter(isWanted).flatMap(({ file, imports }) => [file, ...imports]);
  const carried = [ENTRY, "licences.txt", ...parts].map((file) => [file, site[file]]);
  const start = `(${startBlock})("${manifest.build}")`;
  const files = packed({ ...Object.fromEntries(carried), start }, isInline ? unquoted : undefined);
  // As in `unquoted`, a regular expression's source stands for a text.
  const code = `(${UNPACK})(document.createElement(/script/.source),${files})`;
  const notice = "Swapping Counters, MIT OR Apache-2.0. Other notices are inside.";
  return {
    // WordPress takes out a script's tags, and leaves its text.
    html: `<span hidden style="display:none"><script data-licence="${notice}">${code}</script></span>`,
    // Any version can draw a figure that needs only the core.
    build: needed.length > 0 || snapshot.link.attributes.has("arrows") ? manifest.build : undefined,
  };
}
