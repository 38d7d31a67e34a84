import { html } from "lit-html";
import type { ChainPoint } from "../../engine/tasks.js";
import { grouped, quoted } from "../shell/text.js";

const [x, y, n, k] = ["x", "y", "n", "k"].map((name) => html`<var>${name}</var>`);
const [SQUARED, MINUS, ARROW] = ["²", "−", "→"];

const spokenNumber = (digits: string) =>
  digits.length > 15 ? `a number of ${digits.length} digits` : digits;

export const text = {
  equation: html`${x}${SQUARED} ${MINUS} 8${y}${SQUARED} = ${MINUS}7`,
  step: html`(${x}, ${y}) ${ARROW} (3${x} + 8${y}, ${x} + 3${y})`,
  stepName: "Step",
  count: "Terms",
  scale: "Scale",
  scales: { log: "Log", linear: "Linear" },
  chain: (name: string) => `Chain ${name}`,
  plot: "Solutions on the hyperbola. Arrow keys choose a term.",
  plotName: "Plot",
  closeUp: (index: number) => `Terms near ${grouped(index)}`,
  table: "The plotted solutions",
  term: "Term",
  chainHeading: "Chain",
  choose: (index: number) => `Term ${index}`,
  heading: ({ term }: ChainPoint) => `Term ${grouped(term.index)}, on chain ${term.chain}`,
  spoken: (point: ChainPoint) =>
    `${text.heading(point)}. x is ${spokenNumber(point.term.x)}, ` +
    `y is ${spokenNumber(point.term.y)} and n is ${spokenNumber(point.term.n)}.`,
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
  badScale: (value: string) => `Scale: ${quoted(value)} is not a scale. Use log or linear.`,
  otherEquation: (name: string, value: string) =>
    `${name}: ${quoted(value)} cannot be plotted. Use d = 8 and rhs = −7, or leave them out.`,
};
