// Every element: its attributes, which are its whole state and the keys of its links, and its code.

import board from "./board/element.js";
import type { Definition } from "./shell/figure.js";

const COMMON = ["theme", "hide"];
/** Those of the one player. */
const GAME = ["moves", "at", "solution", "finish", "replay", "undone", "helped", "played", "kept"];

export interface Listed {
  attributes: string[];
  load(): Promise<{ default: Definition }>;
}

/** Only the board comes with the first script. */
export const ELEMENTS: Record<string, Listed> = {
  "swap-board": {
    attributes: [
      "red",
      "blue",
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
      "pieces",
      ...COMMON,
    ],
    load: async () => ({ default: board }),
  },
  "swap-proof": {
    attributes: ["red", "blue", "rules", "argument", ...GAME, "speed", "pieces", ...COMMON],
    load: () => import("./proof/element.js"),
  },
  "swap-table": {
    attributes: ["sizes", "added", "given", "show", "rules", "pieces", ...COMMON],
    load: () => import("./table/element.js"),
  },
  "swap-lesson": {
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
    load: () => import("./lesson/element.js"),
  },
  "swap-worksheet": {
    attributes: ["sizes", "keyless", "rules", "pieces", ...COMMON],
    load: () => import("./worksheet/element.js"),
  },
  "swap-pell": {
    attributes: [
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
      "camera",
      "kept",
      ...COMMON,
    ],
    load: () => import("./pell/element.js"),
  },
  "swap-army": {
    attributes: [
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
    load: () => import("./army/element.js"),
  },
  "swap-sums": {
    attributes: ["terms", "modulus", "from", ...COMMON],
    load: () => import("./sums/element.js"),
  },
};
