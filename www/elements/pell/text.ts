import { html } from "lit-html";
import type { Abridged } from "../../engine/tasks.js";
import { MINUS, SQUARED, signed, variables } from "../shared/symbols.js";
import { grouped, quoted } from "../shell/text.js";

export const [x, y, n, k] = variables("x", "y", "n", "k");

const takenAway = (d: number) =>
  `${d < 0 ? "+" : MINUS} ${Math.abs(d) === 1 ? "" : grouped(Math.abs(d))}`;

export const chainName = (chain: number, chains: number) =>
  chains <= 26 ? String.fromCharCode(65 + chain) : grouped(chain + 1);

/** Short enough to hear, or to stand over a plot. */
export const briefly = ({ digits, leading }: Abridged) =>
  Number(digits) > 9 ? `${grouped(Number(digits))} digits long` : grouped(Number(leading));

export const text = {
  parts: "Parts",
  tabs: { chains: "The chains", story: "Why two?", solver: "Any equation" },
  equation: (d: number, rhs: number) =>
    html`${x}${SQUARED} ${takenAway(d)}${y}${SQUARED} = ${signed(rhs)}`,
  plainEquation: (d: number, rhs: number) =>
    `x${SQUARED} ${takenAway(d)}y${SQUARED} = ${signed(rhs)}`,
  scale: "Scale",
  scales: { log: "Log", linear: "Linear", chains: "Rows" },
  chain: (name: string) => `Chain ${name}`,
  chainAxis: "chain",
  plot: "Points on the curve. Arrow keys choose one, and plus and minus zoom.",
  plotName: "Plot",
  zoomAll: "Fit",
  table: "The plotted points",
  chainHeading: "Chain",
  badScale: (value: string) => `Scale: ${quoted(value)} is not a scale. Use log, linear or chains.`,
};
