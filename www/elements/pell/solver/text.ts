import { html } from "lit-html";
import type { Exploration } from "../../../engine/tasks.js";
import { ARROW, MINUS, ROOT, SQUARED, signed, variables } from "../../shared/symbols.js";
import { counted, grouped } from "../../shell/text.js";
import { x, y } from "../text.js";

const [D, N, u, v] = variables("D", "N", "u", "v");

function whyNone({ d, n, obstacle, fraction }: Exploration): string {
  if (d < 0 && n < 0) return "The left side is never negative, so there is not even a curve.";
  if (obstacle) return `The two sides never leave the same remainder on dividing by ${obstacle}.`;
  if (fraction)
    return "The method of continued fractions tests every class of solution, and finds each empty.";
  return d < 0
    ? "The ellipse misses every whole-number point."
    : "No pair of factors of N gives one.";
}

export const text = {
  general: html`${x}${SQUARED} ${MINUS} ${D}${y}${SQUARED} = ${N}`,
  solve: "Solve",
  solving: "Solving",
  examples: "Try",
  presets: {
    2: "D = 2",
    61: "D = 61",
    991: "D = 991",
    many: "Many chains",
    ellipse: "Ellipse",
    none: "None",
  },
  verdict(found: Exploration): string {
    const count = found.solutions.seeds.length;
    if (count === 0) return `No solutions. ${whyNone(found)}`;
    if (found.fraction) return `${counted(count, "endless chain")} of solutions.`;
    const why =
      found.d < 0
        ? "an ellipse has room for only so many"
        : "D is a square, so each comes from a pair of factors of N";
    return `${counted(count, "solution")} with x, y ≥ 0, and no chains: ${why}.`;
  },
  earlier: "Still showing the last answer:",
  title: (equation: string, misses: boolean) => (misses ? `${equation}: near misses` : equation),
  count: "Solutions",
  solution: "Solution",
  miss: "Miss",
  value: "Left side",
  heading: (number: number, chain: string | undefined, isSeed: boolean) =>
    `Solution ${grouped(number)}${chain ? `, ${isSeed ? "the seed of" : "on"} chain ${chain}` : ""}`,
  describe: (number: number, x: string, y: string) => `${grouped(number)}: x is ${x}, y is ${y}`,
  describeMiss: (x: number, y: number, value: number) =>
    `(${grouped(x)}, ${grouped(y)}) gives ${signed(value)}`,
  otherChains: "Other chains",
  missKey: "Misses, each with its left side",
  unit: html`The unit: the least solution of <span class="whole">${u}${SQUARED} ${MINUS} ${D}${v}${SQUARED} = 1</span> with <span class="whole">${v} > 0</span>`,
  unitParts: [u, v],
  step: html`Step (${x}, ${y}) ${ARROW} (${u}${x} + ${D}${v}${y}, ${v}${x} + ${u}${y})`,
  fraction: "The continued fraction, which gives the unit",
  root: (d: number) => `${ROOT}${grouped(d)}`,
  nested: ([a, b, c]: number[]) =>
    `${grouped(a ?? 0)} + 1/(${grouped(b ?? 0)} + 1/(${grouped(c ?? 0)} + …))`,
  period: (length: number) =>
    length === 1
      ? "The shaded term repeats for ever."
      : `The ${grouped(length)} shaded terms repeat for ever.`,
  save: ({ unit, seeds }: Exploration["solutions"]) =>
    unit ? `Save the unit${seeds.length ? " and seeds" : ""}` : "Save the solutions",
  fileName: (d: number, n: number) => `pell_${d}_${n}.csv`,
};
