import { html } from "lit-html";
import type { Geometry } from "../../../board/grid/geometry.js";
import { Verdict } from "../../../engine/small.js";
import { MINUS, TIMES, variables } from "../../shared/symbols.js";
import { counted, grouped } from "../../shell/text.js";
import { ColourName, contents, text as lineText, TAKE_OVER } from "../text.js";

const SWAP = "Swap the colours. Slide or hop into the gap";
const [n, a, b, d] = variables("n", "a", "b", "d");

export const shapeName = (sides: number[]) => sides.join(TIMES);

const layerOf = (geometry: Geometry, square: number) =>
  geometry
    .coordinates(square)
    .slice(0, -2)
    .map((index) => index + 1)
    .join(".");

export function placeName(geometry: Geometry, square: number): string {
  const [row = 0, column = 0] = geometry.coordinates(square).slice(-2);
  const layer = layerOf(geometry, square);
  return `row ${row + 1}, column ${column + 1}${layer && `, layer ${layer}`}`;
}

/** What a grid says in place of a line's words. */
export function wordsFor(geometry: Geometry): typeof lineText {
  const place = (square: number) => placeName(geometry, square);
  const isLayered = geometry.sides.length > 2;
  const along = `${SWAP} ${isLayered ? "within or between layers" : "along a row or column"}.`;
  const [onwards, back] = isLayered
    ? ["right, down or to a later layer", "left, up or to an earlier layer"]
    : ["right or down", "left or up"];
  return {
    ...lineText,
    instruction: {
      free: along,
      forward: `${along} Red goes ${onwards}, and blue the other way.`,
      strict: `${along} Red goes ${onwards} and blue the other way, never over its own colour.`,
    },
    watching: { ...lineText.watching, standard: `The recipe: one line at a time. ${TAKE_OVER}` },
    watchingFromUsualStart: "The recipe, from the usual start and not from yours.",
    square: (square, colour, verdict) => `R${place(square).slice(1)}, ${contents(colour, verdict)}`,
    illegal(verdict, colour, rules) {
      if (verdict === Verdict.TooFar)
        return "That counter is not in line with the gap, or is over two squares from it.";
      if (verdict !== Verdict.Backwards) return lineText.illegal(verdict, colour, rules);
      return `${ColourName(colour)} only moves ${colour === "R" ? onwards : back} under the ${rules} rules.`;
    },
    moved: (colour, hop, from, to) =>
      `${ColourName(colour)} ${hop ? "hops" : "slides"} from ${place(from)} to ${place(to)}.`,
    gapAt: (gap) => `The gap is on ${place(gap)}.`,
    summary: (_red, _blue, rules) => `${shapeName(geometry.sides)}, ${rules} rules`,
    ruleSets: {
      ...lineText.ruleSets,
      forward: ["Forward", `red goes ${onwards}, blue the other way`],
    },
  };
}

export const text = {
  board: "The grid. Arrow keys choose a square, and Enter moves what is on it.",
  layer: (geometry: Geometry, first: number) =>
    `${geometry.sides.length < 5 ? "Layer " : ""}${layerOf(geometry, first)}`,
  shape: "Shape",
  shapes: "Shapes",

  wasRecipe: "That is the recipe.",
  against(moves: number, recipe: number): string {
    if (moves === recipe) return "That is as many as the recipe takes.";
    return moves < recipe
      ? `That beats the recipe’s ${grouped(recipe)}.`
      : `The recipe takes ${grouped(recipe)}.`;
  },
  isShortest: "It is proved shortest.",
  canBeShorter: (fewest: number) => `Search finds a way in ${fewest}.`,

  recipe: "The recipe",
  recipeIn: (moves: number) => `The recipe: ${counted(moves, "move").replace(" ", "\u00a0")}`,
  line: (number: number, lines: number, made: number, length: number) =>
    `Line ${grouped(number)} of ${grouped(lines)}: move ${grouped(made)} of ${grouped(length)}`,
  shortest: (moves: number) => `Proved shortest: ${moves} moves`,
  rivalAt: (move: number, length: number, recipe: number) => {
    if (move < length) return `Move ${move} of ${length}`;
    return length < recipe
      ? `Done, ${counted(recipe - length, "move")} sooner`
      : "Done: the recipe cannot be beaten";
  },
  compare: "Can the recipe be beaten?",
  found: "Play the shortest beside the recipe",
  oneSide: "Shape: a grid needs two sides or more, as in 5x5.",
  alone: "Hide the shortest",
  searching: "Searching",
  unsearched:
    "With over 25 squares this is too large to search, so the recipe may not be the shortest.",

  howLong: "How long is the recipe?",
  sum: (sides: number[], parts: number[][], length: number) =>
    `${shapeName(sides)} is ${parts.map(([lines = 0, each = 0]) => `${counted(lines, "line")} of ${grouped(each)}`).join(", and ")} moves: ${grouped(length)} in all.`,
  eachLine: html`A line with ${n} a side takes ${n}(${n} + 2) moves.`,
  /** The general formula for this kind of shape, and the same with its numbers. */
  formula(sides: number[]): [name: unknown, general: unknown, filled: unknown] | undefined {
    const [first = 0, second = 0] = sides.map((side) => (side - 1) / 2);
    const isEven = sides.every((side) => side === sides[0]);
    if (sides.length === 2 && isEven) {
      return [
        html`A square of side 2${n} + 1`,
        html`2${n}(${n} + 1)(${n} + 2)`,
        `2 ${TIMES} ${first} ${TIMES} ${first + 1} ${TIMES} ${first + 2}`,
      ];
    }
    if (sides.length === 2) {
      return [
        html`A rectangle of 2${a} + 1 rows and 2${b} + 1 columns`,
        html`(2${b} + 1)${a}(${a} + 2) + ${b}(${b} + 2)`,
        `${sides[1]} ${TIMES} ${first} ${TIMES} ${first + 2} + ${second} ${TIMES} ${second + 2}`,
      ];
    }
    if (!isEven) return undefined;
    return [
      html`A cube of side 2${n} + 1 in ${d} dimensions`,
      html`(${n} + 2)((2${n} + 1)<sup>${d}</sup> ${MINUS} 1)/2`,
      html`${first + 2} ${TIMES} (${sides[0]}<sup>${sides.length}</sup> ${MINUS} 1)/2`,
    ];
  },
  takes: "takes",
  table: "The recipe’s moves, by side and dimension",
  side: "Side",
  dimensions: (count: number) => ["Line", "Square", "Cube"][count - 1] ?? `${count}-D`,
};
