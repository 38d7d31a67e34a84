import { html } from "lit-html";
import type { BruteForce, Stack } from "../../../engine/tasks.js";
import { ARROW, MINUS, ROOT, SQUARED, signed, TIMES } from "../../shared/symbols.js";
import { counted, grouped } from "../../shell/text.js";
import { k, n, x, y } from "../text.js";

const M = html`<var>M</var>(${n})`;
const OWN = html`${x}${SQUARED} ${MINUS} 8${y}${SQUARED}`;
const AT_LEAST = "≥";
const whole = (words: unknown) => html`<span class="whole">${words}</span>`;

export const text = {
  steps: "Steps of the story",
  titles: [
    "Stack the moves",
    "Complete the squares",
    "Walk down a chain",
    "The chains take turns",
    "Try every size",
  ],
  step: (number: number, title: string) => `Step ${number}: ${title}`,
  next: "Next",
  counters: "Counters a side",
  fewer: "One fewer",
  more: "One more",
  closes: "It closes at",

  stack: {
    says: html`With ${n} counters a side the puzzle takes ${whole(html`${M} = ${n}(${n} + 2)`)} moves. Draw a dot
      for each, in rows of 1, 2, 3 and so on. When does the last row come out full?`,
    result: ({ n, moves, k, leftover }: Stack) =>
      `${n} ${TIMES} ${n + 2} = ${grouped(moves)} moves fill ${k} rows` +
      (leftover ? `, with ${leftover} left over.` : " exactly: a triangle!"),
  },

  squares: {
    says: html`One more dot turns the moves into a square of side ${whole(html`${y} = ${n} + 1`)}. Eight triangles of
      ${k} rows and one more dot make a square of side ${whole(html`${x} = 2${k} + 1`)}.`,
    lines: ({ moves, leftover, x: across, y: up, norm }: Stack) => [
      html`${y}${SQUARED} = ${up}${SQUARED} = ${grouped(moves)} + 1`,
      html`${x}${SQUARED} = ${across}${SQUARED} = 8 ${TIMES} ${grouped(moves - leftover)} + 1`,
      html`${OWN} = ${signed(norm)}${leftover ? ` = ${MINUS}7 ${MINUS} 8 ${TIMES} ${leftover}` : ""}`,
    ],
    open: (leftover: number) =>
      html`With ${counted(leftover, "dot")} left over, it misses. The moves make a triangle just when ${whole(html`${OWN} = ${MINUS}7`)}.`,
    closed: html`Nothing is left over, so ${whole(html`${OWN} = ${MINUS}7`)}. That is a Pell equation.`,
    moves: (side: number) => `The moves and one: side ${side}`,
    triangles: (side: number) => `Eight triangles and one: side ${side}`,
  },

  descent: {
    says: html`The step up to ${whole(html`(3${x} + 8${y}, ${x} + 3${y})`)} leaves ${whole(OWN)} as it was, and so does the step
      down to ${whole(html`(3${x} ${MINUS} 8${y}, 3${y} ${MINUS} ${x})`)}. Choose any point, and go down.`,
    up: "Step up",
    down: "Step down",
    allTheWay: "All the way",
    move: (from: string, to?: string) => (to ? `${from} ${ARROW} ${to}` : `${from} is a seed`),
    inequalities: [
      [html`3${x} > 8${y}`, html`keeps ${x} positive; true if ${whole(html`${y} ${AT_LEAST} 3`)}`],
      [html`3${y} > ${x}`, html`keeps ${y} positive; always true`],
      [html`${x} > 2${y}`, html`makes ${y} fall; true if ${whole(html`${y} ${AT_LEAST} 2`)}`],
    ],
    holds: "✓",
    fails: "✗",
    notGreater: "≯",
    conclusion: html`Square each one and put in ${whole(html`${x}${SQUARED} = 8${y}${SQUARED} ${MINUS} 7`)} to see when it is true. So every
      solution comes down to ${whole(html`${y} = 1`)} or 2. That leaves two seeds, ${whole("(1, 1)")} and ${whole("(5, 2)")}: two chains, and no more.`,
  },

  turns: {
    says: html`A step keeps two solutions in order, and B starts between the first two of A. So the chains
      take turns for ever, and their values of ${n} are the terms 1, 3, 10, 22, 63 and so on.`,
    rule: html`Along a chain, ${whole(html`${n}<sub>next</sub> = 6${n} ${MINUS} ${n}<sub>previous</sub> + 4`)}:`,
    applied: (next: number, now: number, before: number) =>
      `${grouped(next)} = 6 ${TIMES} ${grouped(now)} ${MINUS} ${grouped(before)} + 4`,
    tooEarly: "Choose a later term, which has two before it on its chain.",
    limit: html`The ratio along a chain tends to ${whole(html`3 + ${ROOT}8 = ${(3 + Math.sqrt(8)).toFixed(6)}`)}:`,
    ratio: (next: number, now: number, ratio: number) =>
      `${grouped(next)} / ${grouped(now)} = ${ratio.toFixed(6)}`,
    sumSoFar: (index: number) => `The sum to term ${index}:`,
    sums: "Sum any number of terms",
    close: "Close the sums",
  },

  check: {
    says: html`You need not trust the algebra. Try every ${n} in turn, with no equation, and keep those whose
      moves make a triangle.`,
    upTo: "Every n up to",
    run: "Run the check",
    running: "Trying",
    found: "By trying",
    fromChains: "From the chains",
    verdict: ({ last, found, agrees }: BruteForce) =>
      `Trying every n up to ${grouped(last)} found ${counted(found.length, "size")}: ` +
      (agrees ? "the same as the chains give, and no others." : "not the same as the chains give."),
  },
};
