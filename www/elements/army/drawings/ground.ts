// What is drawn under and over the counters.

import { nothing, svg } from "lit-html";
import { cell } from "../../../drawings/grid/drawing.js";
import type { Voice } from "../../../words/format.js";
import { raised, stack } from "./numerals.js";
import type { BoardWindow } from "./window.js";

export interface Ground {
  window: BoardWindow;
  farthest: number;
  /** The column that is marked as the target, if any. */
  target?: number;
  /** By square, its steps from the target, if the weights are shown. */
  steps?: number[];
}

/** Steps from the target at which a square's tint has halved. */
const FADE = 4;
/** Stands at the edge, for a target that is out of view. */
const FURTHER_ON = svg`<path d="M-28 0H28M6-22L28 0 6 22"/>`;

function flag({ window, steps }: Ground, target: number): unknown {
  const lastColumn = window.corner[0] + window.geometry.columns - 1;
  const square = window.squareOf([Math.min(target, lastColumn), 0]);
  if (square === undefined) return nothing;
  const { x, y } = window.geometry.middle(square);
  const ring = svg`<circle r="44"/>${steps ? nothing : svg`<circle r="22"/>`}`;
  return svg`<g class="target" transform="translate(${x} ${y})">${target > lastColumn ? FURTHER_ON : ring}</g>`;
}

export function drawGround(ground: Ground): unknown {
  const { farthest, target, steps } = ground;
  const { geometry, corner } = ground.window;
  const tint = (away: number, square: number) =>
    svg`<g opacity=${0.5 ** (away / FADE)}>${cell(geometry, square, "weighed")}</g>`;
  const upright = (column: number, classes: string) => {
    const x = geometry.at(0).x + 100 * (column + 1 - corner[0]);
    return x > 0 && x < geometry.width
      ? svg`<path class=${classes} d="M${x} 0V${geometry.height}"/>`
      : nothing;
  };
  return [
    steps?.map(tint),
    upright(0, "front"),
    farthest > 0 ? upright(farthest, "farthest") : nothing,
    target === undefined ? nothing : flag(ground, target),
  ];
}

/** The size of each stack, or where there is none to give, each square's weight. */
export function drawLabels(
  voice: Voice,
  { window, steps }: Ground,
  stacks: string[],
  isStacked: boolean,
  lifted?: number,
): unknown {
  return stacks.map((tokens, square) => {
    const { x, y } = window.geometry.middle(square);
    const isEmpty = tokens === "0" || square === lifted;
    const counts = isStacked && !isEmpty;
    const away = steps?.[square];
    if (!counts && away === undefined) return nothing;
    const lines = counts ? stack(voice, tokens) : [away ? `φ${raised(-away)}` : "1"];
    const size = Math.min(
      lines.length > 1 ? 29 : 42,
      112 / Math.max(...lines.map((line) => line.length)),
    );
    const line = (words: string, place: number) =>
      svg`<text class=${isEmpty ? "faint" : "on-counter"} x=${x} font-size=${size}
        y=${y - 3 + size * (place + 0.85 - lines.length / 2)}>${words}</text>`;
    return lines.map(line);
  });
}
