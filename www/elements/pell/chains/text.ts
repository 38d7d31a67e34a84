import { html } from "lit-html";
import type { ChainPoint } from "../../../engine/tasks.js";
import { ends } from "../../shared/number.js";
import { ARROW } from "../../shared/symbols.js";
import { grouped } from "../../shell/text.js";
import { briefly, k, n, x, y } from "../text.js";

export const text = {
  step: html`Step (${x}, ${y}) ${ARROW} (3${x} + 8${y}, ${x} + 3${y})`,
  count: "Terms",
  closeUp: (index: number) => `Terms near ${grouped(index)}`,
  term: "Term",
  label: (counters: string) => `n = ${grouped(Number(counters))}`,
  heading: ({ term }: ChainPoint) => `Term ${grouped(term.index)}, on chain ${term.chain}`,
  describe: (point: ChainPoint) => `${text.heading(point)}: n is ${briefly(ends(point.term.n))}`,
  symbols: { x, y, n, moves: html`<var>M</var>(${n})`, k },
  meanings: {
    n: "counters a side",
    moves: "fewest moves",
    k: "rows of the triangle",
  },
  definitions: { x: html`= 2${k} + 1`, y: html`= ${n} + 1` },
  seed: "With no counters there is no puzzle, so this start of chain A is not counted as a term.",
  open: (counters: string) => `Play ${grouped(Number(counters))} a side`,
  tooMany: "Too many to play here",
  seedKey: html`${n} = 0`,
  close: "Close the board",
};
