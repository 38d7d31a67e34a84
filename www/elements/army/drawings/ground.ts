// What is drawn under and over the counters.

import { nothing, svg } from "lit-html";
import { between, during } from "../../../drawings/between.js";
import { highlight } from "../../../drawings/board/drawing.js";
import { penFor } from "../../../drawings/grid/drawing.js";
import type { Voice } from "../../../words/format.js";
import { stack } from "./numerals.js";
import type { BoardWindow, Spot } from "./window.js";

export interface Ground {
  window: BoardWindow;
  farthest: number;
  /** The column that is marked as the target, if any. */
  target?: number;
  /** By square, what a token on it weighs, if that is shown. */
  weights?: number[];
}

/** Of a disc that weighs 1. A disc's area is its weight. */
const RADIUS = 44;
/** Stands at the edge, for a target that is out of view. */
const FURTHER_ON = svg`<path d="M-28 0H28M6-22L28 0 6 22"/>`;

const disc = (kind: string, { x, y }: { x: number; y: number }, weight: number) =>
  svg`<circle class=${kind} cx=${x} cy=${y} r=${RADIUS * Math.sqrt(weight)}/>`;

function flag({ window, weights }: Ground, target: number): unknown {
  const lastColumn = window.corner[0] + window.geometry.columns - 1;
  const square = window.squareOf([Math.min(target, lastColumn), 0]);
  if (square === undefined) return nothing;
  const { x, y } = window.geometry.middle(square);
  const ring = svg`<circle r="44"/>${weights ? nothing : svg`<circle r="22"/>`}`;
  return svg`<g class="target" transform="translate(${x} ${y})">${target > lastColumn ? FURTHER_ON : ring}</g>`;
}

export function drawGround(ground: Ground): unknown {
  const { farthest, target, weights } = ground;
  const { geometry, corner } = ground.window;
  const upright = (column: number, classes: string) => {
    const x = geometry.at(0).x + 100 * (column + 1 - corner[0]);
    return x > 0 && x < geometry.width
      ? svg`<path class=${classes} d="M${x} 0V${geometry.height}"/>`
      : nothing;
  };
  return [
    weights?.map((weight, square) => disc("weighed", geometry.middle(square), weight)),
    upright(0, "front"),
    farthest > 0 ? upright(farthest, "farthest") : nothing,
    target === undefined ? nothing : flag(ground, target),
  ];
}

/** The size of each stack. */
export function drawLabels(
  voice: Voice,
  { window }: Ground,
  stacks: string[],
  lifted?: number,
): unknown {
  return stacks.map((tokens, square) => {
    if (tokens === "0" || square === lifted) return nothing;
    const { x, y } = window.geometry.middle(square);
    const lines = stack(voice, tokens);
    const size = Math.min(
      lines.length > 1 ? 29 : 42,
      112 / Math.max(...lines.map((line) => line.length)),
    );
    const line = (words: string, place: number) =>
      svg`<text class="on-counter" x=${x} font-size=${size} y=${y - 3 + size * (place + 0.85 - lines.length / 2)}>${words}</text>`;
    return lines.map(line);
  });
}

/** Each soldier as large as it weighs. In a jump, two run together into one. */
export function drawSoldiers(
  { window: { geometry }, weights = [] }: Ground,
  stacks: string[],
  jump?: { from: number; to: number; discard?: number; along: number },
): unknown {
  const part = during(jump?.along ?? 0, 0, 1);
  return stacks.map((tokens, square) => {
    const own = geometry.middle(square);
    const weight = weights[square] ?? 0;
    if (tokens === "0") return nothing;
    if (!jump || (square !== jump.from && square !== jump.discard))
      return disc("soldier", own, weight);
    const to = geometry.middle(jump.to);
    const at = { x: between(own.x, to.x, part), y: between(own.y, to.y, part) };
    return disc("soldier", at, between(weight, weights[jump.to] ?? 0, part ** 4));
  });
}

export const drawMarks = (window: BoardWindow, marks: Spot[]) =>
  marks.map((spot) => {
    const square = window.squareOf(spot);
    if (square === undefined) return nothing;
    const { x, y } = window.geometry.middle(square);
    return highlight(x, y);
  });

export const drawArrows = (window: BoardWindow, arrows: Spot[][]) =>
  arrows.map((ends) => {
    const [from, to] = ends.map((spot) => window.squareOf(spot));
    return from === undefined || to === undefined
      ? nothing
      : penFor(window.geometry).arrow(from, to, "plain");
  });
