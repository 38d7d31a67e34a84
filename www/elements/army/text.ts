import { html } from "lit-html";
import type { Bound } from "../../engine/army.js";
import { typeset } from "../shared/count.js";
import { elided, ends, everyDigit } from "../shared/number.js";
import { MINUS, signed, TIMES, variables } from "../shared/symbols.js";
import { counted, grouped, quoted } from "../shell/text.js";

const [PHI, SIGMA] = ["φ", "Σ"];
const [n, d, k, s, A, F] = variables("n", "d", "k", "s", "A", "F");
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const raised = (power: number) =>
  String(power)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => RAISED[Number(digit)] ?? "");

const fourFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 }).format;

/** From a base-10 logarithm. */
function weight(log: number): string {
  if (log === -Infinity) return "0";
  if (log > -3 && log < 5) return fourFigures(10 ** log);
  const power = Math.floor(log);
  return `${(10 ** (log - power)).toFixed(2)} ${TIMES} 10${raised(power)}`;
}

/** A number in decimal, as one short line or as two. Nothing is rounded up. */
export const stack = (digits: string) =>
  digits.length <= 4
    ? [digits]
    : [`${digits[0]}.${digits[1]}${TIMES}`, `10${raised(digits.length - 1)}`];

const amount = (digits: string) =>
  digits.length <= 12 ? grouped(Number(digits)) : stack(digits).join("");
const short = (digits: string) => elided(ends(digits), 2);
const beyond = (column: number, target: number) =>
  target > column ? ` Nothing reaches column ${grouped(target)}, as the weights show.` : "";

export const text = {
  games: "Game",
  gameNames: { soldiers: "Conway’s soldiers", infinite: "The infinite game" },
  badGame: (value: string) => `Game: ${quoted(value)} is not a game. Use soldiers or infinite.`,
  board: "The endless board. Arrow keys choose a square, and Enter picks it.",
  square: (x: number, y: number, tokens: string, stacked: boolean, note?: string) => {
    const holds = stacked ? `${amount(tokens)} ${tokens === "1" ? "token" : "tokens"}` : "soldier";
    return `Column ${x}, row ${y}, ${tokens === "0" ? "empty" : holds}${note ? `, ${note}` : ""}`;
  },
  notes: { picked: "picked", discard: "to be discarded", option: "can be chosen" },
  column: signed,

  jump: "Jump a soldier over another into an empty square, which removes the one that is jumped. How far past the line can you get?",
  chooseJump: "Choose where it lands.",
  noJump: "That soldier has no jump. It needs a neighbour to pass, with an empty square beyond.",
  pick: "How far past the line can a token get? Pick one, then a neighbour to discard, then where to step. Or drag it away from that neighbour.",
  chooseDiscard:
    "Choose a neighbour to discard, or the same square again to step right and discard from the left.",
  chooseStep: "Choose where it steps.",
  noDiscard: "That token has no neighbour to discard.",
  empty: "There is nothing on that square.",
  watchingArmy: (soldiers: number, column: number, target: number) =>
    `An army of ${soldiers} sets out for column ${column}.${beyond(column, target)}`,
  watchingPlan: (column: string) =>
    `The plan for column ${grouped(Number(column))}: the columns feed the middle row, and then it advances.`,
  onlyWatching: "Press My turn to play.",
  reached: (column: number, target: number) =>
    `Column ${grouped(column)} is reached!${beyond(column, target)}`,
  moved: (x: number, y: number) => `Moved to column ${x}, row ${y}.`,
  tooLarge: "A board is drawn for n up to 200.",

  moves: "Moves",
  amount,
  farthest: "Farthest column",
  centre: "Centre",
  target: "Target column",
  power: "Power n",
  atOnce: "Move at once",
  all: "All",
  weights: "Show the weights",

  weightBar: "The army’s weight",
  total: (total: number, waste?: number) =>
    `Total weight ${weight(total)}, and the target needs 1.` +
    (waste === undefined
      ? ""
      : ` The last move wasted ${waste === -Infinity ? "nothing" : weight(waste)}.`),
  lostAtStart: (isOne: boolean) =>
    isOne
      ? "That takes every last one of an endless army, so no game that ends can get there."
      : "No move adds weight, so it is out of reach from the start.",
  lost: (move?: number) =>
    `${move ? `Move ${grouped(move)}` : "A move"} wasted too much, and the target square is now out of reach.`,
  whyWeights: html`A square ${s} steps from the target weighs ${PHI}<sup>${MINUS}${s}</sup>, where ${PHI} is the golden ratio.
    As ${PHI}<sup>${MINUS}1</sup> + ${PHI}<sup>${MINUS}2</sup> = 1, a move straight at the target keeps the total, and any other loses some.`,

  value: ({ n: power, reach }: Bound) =>
    html`${F}(${typeset(power)}) = <b>${everyDigit(reach)}</b>`,
  meaning: html`The ${d}th column behind the line has stacks of ${d}<sup>${n}</sup> tokens, and ${F}(${n}) is the farthest column that one can reach.`,
  planned: "This value comes with a plan that you can play.",
  boundAlone:
    "This value comes from the bound alone, certified by interval arithmetic. Its plan is too long to play.",
  derivation: "Why no farther?",
  steps: ({ n: power, reach, powers: [below = "", above = ""] }: Bound) => [
    html`Aim at column ${k}, and give a token ${s} steps away the weight ${PHI}<sup>${MINUS}${s}</sup>, where ${PHI} is the golden ratio. No move raises the total.`,
    html`Adding up each column, the start weighs ${PHI}<sup>4 ${MINUS} ${k}</sup>${A}, where
      ${A} = ${SIGMA} ${d}<sup>${power.length > 6 ? n : power}</sup>${PHI}<sup>${MINUS}${d}</sup>.`,
    html`Here ${A} is more than ${PHI} to the power ${short(below)}, and at most ${PHI} to the power ${short(above)}.`,
    html`A token on the target weighs 1, and some tokens are always left over. So the start must weigh more than 1,
      which it does just while ${k} is at most ${short(reach)}.`,
  ],
  plot: (points: number) =>
    `F(n) against n, at ${counted(points, "point")}. It curves gently upwards, like n log n.`,
};
