const COMMON = ["theme", "hide"];

/** Each element's attributes. They are its whole state, and the keys of its links. */
export const ATTRIBUTES = {
  "swap-board": [
    ...["red", "blue", "rules", "position", "moves", "at", "solution", "autoplay", "loop", "speed"],
    ...["shape", "shortest", "zoom", "picture", "pieces", ...COMMON],
  ],
  "swap-proof": [
    "red",
    "blue",
    "rules",
    "argument",
    "moves",
    "at",
    "solution",
    "speed",
    "pieces",
    ...COMMON,
  ],
  "swap-table": ["sizes", "given", "show", "rules", "pieces", ...COMMON],
  "swap-lesson": ["stage", "topic", "size", "pupil", "projector", "rules", "pieces", ...COMMON],
  "swap-worksheet": ["sizes", "keyless", "rules", "pieces", ...COMMON],
  "swap-pell": [
    "d",
    "rhs",
    "solver",
    "step",
    "n",
    "upto",
    "terms",
    "scale",
    "selected",
    "camera",
    ...COMMON,
  ],
  "swap-army": [
    "game",
    "n",
    "column",
    "weights",
    "amount",
    "camera",
    "moves",
    "at",
    "solution",
    "autoplay",
    "speed",
    ...COMMON,
  ],
  "swap-sums": ["terms", "modulus", "from", ...COMMON],
};

export type TagName = keyof typeof ATTRIBUTES;
