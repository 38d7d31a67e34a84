// A cube seen from the front, above and to the right, with its first layer nearest, until it is turned.

import { nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Frame } from "../board/frame.js";
import type { Geometry } from "./geometry.js";

/** The most squares that can be told apart in a small picture. */
export const MOST_PROJECTED = 729;
/** In radians, round the upright axis and down from the level. Neither lines the squares up. */
const USUAL_TURN = 0.38;
const TILT = 0.29;
const RADIUS = 0.13;
const MARGIN = 0.3;

interface Seen {
  x: number;
  y: number;
  depth: number;
}

export interface CubeOptions {
  /** The two ends of a line to pick out. */
  line?: number[];
  marks?: number[];
  /** In whole turns. */
  turn?: number;
}

function projection([layers = 1, rows = 1, columns = 1]: number[], turn: number) {
  const angle = USUAL_TURN + 2 * Math.PI * turn;
  return ([layer = 0, row = 0, column = 0]: number[]): Seen => {
    const across = column - (columns - 1) / 2;
    const back = layer - (layers - 1) / 2;
    const depth = back * Math.cos(angle) - across * Math.sin(angle);
    const y = (row - (rows - 1) / 2) * Math.cos(TILT) - depth * Math.sin(TILT);
    return { x: across * Math.cos(angle) + back * Math.sin(angle), y, depth };
  };
}

function piece(colour: string | undefined, { x, y }: Seen, radius: number): unknown {
  if (colour === "B") {
    return svg`<rect class="blue" x=${x - radius} y=${y - radius} width=${2 * radius} height=${2 * radius} rx="0.03"/>`;
  }
  return svg`<circle class=${colour === "R" ? "red" : "gap"} cx=${x} cy=${y} r=${1.1 * radius}/>`;
}

function viewBoxOf([layers = 1, rows = 1, columns = 1]: number[]): string {
  const reach = Math.hypot(layers - 1, columns - 1) / 2;
  const across = reach + MARGIN;
  const down = ((rows - 1) / 2) * Math.cos(TILT) + reach * Math.sin(TILT) + MARGIN;
  return `${-across} ${-down} ${2 * across} ${2 * down}`;
}

export function drawCube(
  geometry: Geometry,
  { position, moving }: Frame,
  { line, marks = [], turn = 0 }: CubeOptions,
): TemplateResult {
  const project = projection(geometry.sides, turn);
  const at = (square: number) => geometry.coordinates(square);
  const seen = (square: number) => project(at(square));
  const join = (...ends: number[][]) =>
    `M${ends
      .map(project)
      .map(({ x, y }) => `${x} ${y}`)
      .join("L")}`;
  const squares = [...geometry.spots.keys()];
  // Every line of a small cube, and the edges of a larger one.
  const wires = () =>
    squares.map(at).flatMap((place) =>
      geometry.sides.flatMap((side, axis) => {
        const isOuter = (index: number, other: number) =>
          other === axis || index % ((geometry.sides[other] ?? 1) - 1) === 0;
        const isDrawn = place[axis] === 0 && (geometry.size <= 45 || place.every(isOuter));
        return isDrawn ? [join(place, place.with(axis, side - 1))] : [];
      }),
    );
  const resting = () =>
    squares
      .toSorted((one, other) => seen(other).depth - seen(one).depth)
      .map((square) =>
        square === moving?.from ? nothing : piece(position[square], seen(square), RADIUS),
      );
  const between = (from: number, to: number, along: number) =>
    project(at(from).map((index, axis) => index + along * ((at(to)[axis] ?? 0) - index)));
  return svg`<svg class="cube" viewBox=${viewBoxOf(geometry.sides)} aria-hidden="true">
    ${guard([geometry, turn], () => svg`<path class="wire" d=${wires().join("")}/>`)}
    ${line ? svg`<path class="solving" d=${join(at(line[0] ?? 0), at(line.at(-1) ?? 0))}/>` : nothing}
    ${marks.map((square) => seen(square - 1)).map(({ x, y }) => svg`<circle class="marked" part="mark" cx=${x} cy=${y} r=${1.9 * RADIUS}/>`)}
    ${guard([geometry, turn, position, moving?.from], resting)}
    ${moving && piece(position[moving.from], between(moving.from, moving.to, moving.along), 1.5 * RADIUS)}</svg>`;
}
