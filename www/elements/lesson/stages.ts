// What each stage shows, in the order of `STAGE_WORDS`. Every number comes from the engine.

import { html } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { Puzzle, Timeline } from "../../engine/small.js";
import type { Size } from "../shared/sizes.js";
import { solved } from "../shared/standard.js";
import { army, board, chains, proof, table } from "./figures.js";
import type { Scene, Stage } from "./stage.js";
import { text } from "./text.js";

/** Twenty soldiers leave one. */
const JUMPS_TO_FOUR = 19;

const equal = (side: number): Size => ({ red: side, blue: side });
const fewest = (side: number) => solved(equal(side)).length;
const difference = (side: number) => fewest(side) - fewest(side - 1);
/** One for the start, and one for each move. */
const everyMove = (side: number) => fewest(side) + 1;

/** A row for each heading, with its value for each of `sizes`. */
function sums<T>(sizes: T[], rows: [heading: string, value: (size: T) => unknown][]): unknown {
  return html`<table>${rows.map(
    ([heading, value]) =>
      html`<tr><th scope="row">${heading}</th>${sizes.map((size) => html`<td>${value(size)}</td>`)}</tr>`,
  )}</table>`;
}

const bySide = (sides: number[], ...rows: [string, (side: number) => unknown][]) =>
  sums(sides, [[text.side, (side) => side], ...rows]);
const MOVES: [string, typeof fewest] = [text.moves, fewest];
const FIRST_FIVE = [1, 2, 3, 4, 5];
const KNOWN = FIRST_FIVE.join();
const UNEQUAL = [
  [1, 2],
  [1, 3],
  [2, 3],
  [2, 4],
  [3, 4],
].map(([red = 1, blue = 1]) => ({ red, blue }));
/** The class sees these arguments of `<swap-proof>`: the first move by move, and the rest whole. */
const [DISTANCE, SLIDES] = [2, 4];

function explanation(scene: Scene): unknown {
  const moves = fewest(scene.size);
  return proof(scene, DISTANCE + Math.max(0, scene.step - moves), Math.min(scene.step, moves));
}

export const STAGES: Stage[] = [
  {
    sizes: [1, 2, 3],
    toursSizes: true,
    gives: ["solution"],
    figure: (scene) => board(scene, "split"),
    steps: everyMove,
  },
  {
    sizes: [2, 3],
    gives: ["solution"],
    figure: (scene) => board(scene, scene.revealed ? "" : "split"),
    workings: ({ size, step }) => {
      const [letters, made] = [solved(equal(size)).letters(), Math.max(0, step - 1)];
      return html`<p class="letters"><b>${letters.slice(0, made)}</b>${letters.slice(made)}</p>`;
    },
    steps: everyMove,
  },
  {
    gives: ["minimum"],
    figure: (scene) => table(scene, "1,2,3", ""),
    workings: () => bySide([1, 2, 3], MOVES),
  },
  {
    gives: ["minimum"],
    figure: (scene) => table(scene, "1,2,3,4,5,10", "predictions", "1,2,3"),
    workings: () => bySide([4, 5, 10], MOVES),
  },
  {
    gives: ["minimum"],
    figure: (scene) => table(scene, KNOWN, "plot", KNOWN),
    workings: () =>
      bySide(
        FIRST_FIVE,
        MOVES,
        [text.difference, (side) => (side > 1 ? difference(side) : "")],
        [text.second, (side) => (side > 2 ? difference(side) - difference(side - 1) : "")],
      ),
  },
  {
    gives: ["minimum", "split"],
    figure: (scene) => table(scene, KNOWN, "split", KNOWN),
    workings: () =>
      bySide(
        FIRST_FIVE,
        [text.hops, (side) => solved(equal(side)).hops],
        [text.slides, (side) => solved(equal(side)).slides],
      ),
  },
  { gives: ["minimum", "formula"], figure: (scene) => table(scene, KNOWN, "formula", KNOWN) },
  {
    gives: ["minimum", "formula"],
    figure: (scene) => table(scene, "1x2,1x3,2x3,2x4,3x4", "split formula"),
    workings: ({ host }) =>
      sums(UNEQUAL, [
        [host.say(text.reds), ({ red }) => red],
        [host.say(text.blues), ({ blue }) => blue],
        [text.moves, (size) => solved(size).length],
      ]),
  },
  {
    sizes: [2, 3, 4],
    gives: ["minimum", "formula", "solution"],
    figure: (scene) => cache(scene.revealed ? explanation(scene) : html`${board(scene, "")}`),
    steps: (size) => fewest(size) + SLIDES - DISTANCE,
  },
  {
    sizes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    toursSizes: true,
    answersEverySize: true,
    gives: ["minimum"],
    figure: (scene) => (scene.revealed ? chains(scene) : scene.triangles.render(scene.size)),
    sequels: [
      {
        gives: ["minimum", "solution"],
        figure: (scene) => board(scene, "", "3x3"),
        steps: () => Timeline.standard(Puzzle.grid("3x3", "free")).length + 1,
      },
      { gives: ["solution"], figure: army, steps: () => JUMPS_TO_FOUR },
    ],
  },
];
