// Where each element's code is. Only a bare board and an inline one come with the first script.

import bareBoard from "./board/bare.js";
import inlineBoard from "./board/inline.js";
import type { ELEMENTS } from "./generated/list.js";
import type { Load } from "./shell/loading.js";

type Drawn = Exclude<keyof typeof ELEMENTS, "swap-value" | "swap-input" | "swap-steps">;

export const LOADERS: Record<Drawn, Load> = {
  "swap-board": async (figure) => {
    if (figure === "board") return { default: bareBoard };
    if (figure === "inline") return { default: inlineBoard };
    return figure ? import("./board/stills.js") : import("./board/element.js");
  },
  "swap-proof": (figure) =>
    figure === "fold" ? import("./proof/fold.js") : import("./proof/element.js"),
  "swap-pell": () => import("./pell/element.js"),
  "swap-sums": (figure) =>
    figure === "stack" ? import("./sums/stack.js") : import("./sums/element.js"),
  "swap-army": () => import("./army/element.js"),
  "swap-table": (figure) =>
    figure === "counts" ? import("./table/counts.js") : import("./table/element.js"),
  "swap-lesson": () => import("./lesson/element.js"),
  "swap-levels": () => import("./levels/element.js"),
  "swap-class": () => import("./class/element.js"),
  "swap-slides": () => import("./slides/element.js"),
  "swap-worksheet": () => import("./worksheet/element.js"),
};
