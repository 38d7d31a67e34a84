// Every element. The parser, the properties, the typings, the manifest, links and Share all read this.

import bareBoard from "./board/bare.js";
import type { Definition } from "./shell/figure.js";

/** These are on by being there. Any other attribute takes a value. */
export const SWITCHES = [
  "solution",
  "autoplay",
  "loop",
  "picture",
  "pupil",
  "projector",
  "keyless",
  "solver",
  "weights",
  "shortest",
  "helped",
  "played",
] as const;

export const EVENTS = [
  "swap-change",
  "swap-move",
  "swap-solved",
  "swap-open",
  "swap-sum",
  "swap-clear",
] as const;

const COMMON = ["theme", "hide", "loading"] as const;
/** Those of the one player. */
const GAME = [
  "moves",
  "at",
  "solution",
  "finish",
  "replay",
  "undone",
  "helped",
  "played",
  "kept",
] as const;

/** An element's attributes are its whole state. Its figures are the values of `figure`, and any `pieces` are its usual ones. */
export const ELEMENTS = {
  "swap-board": {
    figures: ["board", "inline", "strip", "picture", "cube"],
    attributes: [
      "figure",
      "for",
      "red",
      "blue",
      "board",
      "goal",
      "hop",
      "rules",
      "position",
      ...GAME,
      "autoplay",
      "loop",
      "speed",
      "shape",
      "shortest",
      "zoom",
      "picture",
      "mark",
      "pieces",
      ...COMMON,
    ],
  },
  "swap-proof": {
    figures: ["pattern", "blocks", "distance", "pairs", "crossings", "brackets", "graph", "levels"],
    attributes: [
      "figure",
      "for",
      "red",
      "blue",
      "rules",
      "argument",
      ...GAME,
      "speed",
      "pieces",
      ...COMMON,
    ],
  },
  "swap-table": {
    figures: ["plot", "counts"],
    attributes: ["figure", "sizes", "added", "given", "show", "rules", "pieces", ...COMMON],
  },
  "swap-lesson": {
    figures: [],
    attributes: [
      "stage",
      "topic",
      "size",
      "moves",
      "at",
      "undone",
      "helped",
      "played",
      "kept",
      "pupil",
      "projector",
      "rules",
      "pieces",
      ...COMMON,
    ],
  },
  "swap-levels": {
    figures: [],
    pieces: "frogs",
    attributes: ["sizes", "boards", "until", "stage", "pupil", "rules", "pieces", ...COMMON],
  },
  "swap-class": {
    figures: [],
    attributes: ["tab", "size", "tally", "code", "kept", "projector", "rules", "pieces", ...COMMON],
  },
  "swap-worksheet": {
    figures: [],
    attributes: ["sheet", "address", "sizes", "keyless", "rules", "pieces", ...COMMON],
  },
  "swap-pell": {
    figures: ["plot", "triangle", "square", "descent"],
    attributes: [
      "figure",
      "d",
      "rhs",
      "solver",
      "step",
      "n",
      "upto",
      "terms",
      "scale",
      "term",
      "selected",
      "mark",
      "camera",
      "kept",
      ...COMMON,
    ],
  },
  "swap-army": {
    figures: ["board", "weights", "hump", "reach"],
    attributes: [
      "figure",
      "game",
      "n",
      "column",
      "weights",
      "amount",
      "camera",
      ...GAME,
      "autoplay",
      "loop",
      "speed",
      ...COMMON,
    ],
  },
  "swap-sums": {
    figures: ["sum", "table"],
    attributes: ["figure", "terms", "modulus", "from", ...COMMON],
  },
  "swap-value": { figures: [], attributes: ["for", "of"] },
} as const;

/** @internal */
export type Load = (figure?: string) => Promise<{ default: Definition }>;

/**
 * Only a bare board comes with the first script.
 * @internal
 */
export const LOADERS: Record<Exclude<keyof typeof ELEMENTS, "swap-value">, Load> = {
  "swap-board": async (figure) => {
    if (figure === "board") return { default: bareBoard };
    if (figure === "inline") return import("./board/inline.js");
    if (figure) return import("./board/stills.js");
    // The board would ask for its buttons only once it had come itself.
    return (await Promise.all([import("./board/element.js"), import("./controls/button.js")]))[0];
  },
  "swap-proof": () => import("./proof/element.js"),
  "swap-table": (figure) =>
    figure === "counts" ? import("./table/counts.js") : import("./table/element.js"),
  "swap-lesson": () => import("./lesson/element.js"),
  "swap-levels": () => import("./levels/element.js"),
  "swap-class": () => import("./class/element.js"),
  "swap-worksheet": () => import("./worksheet/element.js"),
  "swap-pell": () => import("./pell/element.js"),
  "swap-army": () => import("./army/element.js"),
  "swap-sums": () => import("./sums/element.js"),
};
