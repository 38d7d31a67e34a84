// What each topic shows. Every number comes from the engine.

import { html } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { stackedDots } from "../../drawings/dots.js";
import { loadChains, type Stack, type Stacks } from "../../engine/chains.js";
import { Puzzle } from "../../engine/core.js";
import { readSizes, solutionOf } from "../../state/sizes.js";
import { lessonWords } from "../../words/generated/lesson.js";
import type { Desk } from "../results/desk.js";
import type { Host } from "../shell/figure.js";
import { army, board, chains, proof, table } from "./inner.js";
import { type LessonState, topicOf } from "./state/lesson.js";
import type { TopicName } from "./state/stages.js";

type Lesson = Host<LessonState>;

/** What a topic has had worked out for it. */
export interface Facts {
  stacks?: Stacks;
  jumps?: number;
}

interface Contents {
  figure(host: Lesson, facts: Facts, desk: Desk): unknown;
  /** Goes with the answer's words. */
  workings?(host: Lesson): unknown;
  /** How many presses of the clicker there are after the reveal. */
  steps?(size: number, facts: Facts): number;
  facts?(state: LessonState): Promise<Facts>;
}

const FIRST_FIVE = "1,2,3,4,5";
const UNEQUAL = "1x2,1x3,2x3,2x4,3x4";
/** The class sees these arguments of `<swap-proof>`: the first move by move, and the rest whole. */
const DISTANCE = 2;
const SLIDES = 4;
const GRID = "3x3";
const ARMY_COLUMN = 4;

const solved = (side: number) => solutionOf({ red: side, blue: side });
const fewest = (side: number) => solved(side).length;
const difference = (side: number) => fewest(side) - fewest(side - 1);
/** One for the start, and one for each move. */
const everyMove = (side: number) => fewest(side) + 1;

const ROWS = {
  side: (red: number) => red,
  red: (red: number) => red,
  blue: (_: number, blue: number) => blue,
  moves: (red: number, blue: number) => solutionOf({ red, blue }).length,
  difference: (side: number) => (side > 1 ? difference(side) : ""),
  second: (side: number) => (side > 2 ? difference(side) - difference(side - 1) : ""),
  hops: (side: number) => solved(side).hops,
  slides: (side: number) => solved(side).slides,
};

/** A table with a column for each of `sizes`. */
const answers =
  (sizes: string, ...rows: (keyof typeof ROWS)[]) =>
  (host: Lesson) => {
    const cells = (row: keyof typeof ROWS) =>
      readSizes("sizes", sizes, Infinity).map(
        ({ red, blue }) => html`<td>${ROWS[row](red, blue)}</td>`,
      );
    return html`<table>${rows.map((row) => html`<tr><th scope="row">${lessonWords(host).rows[row]}</th>${cells(row)}</tr>`)}</table>`;
  };

function explanation(host: Lesson): unknown {
  const { size, reveal } = host.state;
  if (reveal === undefined) return html`${board(host, "")}`;
  return proof(host, DISTANCE + Math.max(0, reveal - fewest(size)), Math.min(reveal, fewest(size)));
}

/** The moves of a board as dots, in rows of 1, 2, 3 and so on. */
const triangle = (host: Lesson, stack?: Stack) =>
  html`<figure class="triangle">${stack && stackedDots(stack)}
    <figcaption aria-live="polite">${stack && lessonWords(host).stacked(stack)}</figcaption></figure>`;

export const CONTENTS: Record<TopicName, Contents> = {
  play: { figure: (host) => board(host, "split"), steps: everyMove },
  record: {
    figure: (host) => board(host, host.state.reveal === undefined ? "split" : ""),
    workings({ state: { size, reveal = 0 } }) {
      const letters = solved(size).letters();
      const made = Math.max(0, reveal - 1);
      return html`<p class="letters"><b>${letters.slice(0, made)}</b>${letters.slice(made)}</p>`;
    },
    steps: everyMove,
  },
  tabulate: {
    figure: table("1,2,3", ""),
    workings: answers("1,2,3", "side", "moves"),
  },
  predict: {
    figure: table("1,2,3,4,5,10", "predictions", "1,2,3"),
    workings: answers("4,5,10", "side", "moves"),
  },
  differences: {
    figure: table(FIRST_FIVE, "plot", FIRST_FIVE),
    workings: answers(FIRST_FIVE, "side", "moves", "difference", "second"),
  },
  split: {
    figure: table(FIRST_FIVE, "split", FIRST_FIVE),
    workings: answers(FIRST_FIVE, "side", "hops", "slides"),
  },
  formula: { figure: table(FIRST_FIVE, "formula", FIRST_FIVE) },
  unequal: {
    figure: table(UNEQUAL, "split formula"),
    workings: answers(UNEQUAL, "red", "blue", "moves"),
  },
  explain: {
    figure: (host) => cache(explanation(host)),
    steps: (size) => fewest(size) + SLIDES - DISTANCE,
  },
  triangles: {
    figure: (host, { stacks }) =>
      host.state.reveal === undefined
        ? triangle(host, stacks?.[host.state.size - 1])
        : chains(host),
    facts: async (state) => ({
      stacks: (await loadChains()).stacks(undefined, topicOf(state).sizes?.length ?? 0),
    }),
  },
  grids: {
    figure: (host) => board(host, "", GRID),
    steps: () => Puzzle.grid(GRID, "free").solution().length + 1,
  },
  soldiers: {
    figure: (host) => army(host, ARMY_COLUMN),
    facts: async () => {
      const { loadArmy, soldiers } = await import("../../engine/army.js");
      await loadArmy();
      return { jumps: JSON.parse(soldiers(`${ARMY_COLUMN}`)).jumps.length };
    },
    steps: (_, { jumps = 0 }) => jumps,
  },
};
