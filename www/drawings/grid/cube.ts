// A cube seen from the front, above and to the right, with its first layer nearest.

import { nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Frame } from "../board/frame.js";
import type { Geometry } from "./geometry.js";

/** The most squares that can be told apart in a small picture. */
export const MOST_PROJECTED = 729;
/** How far a layer is set back, across and up. Neither lines up with the squares. */
const DEPTH = [0.37, 0.27] as const;
const RADIUS = 0.13;

const project = ([layer = 0, row = 0, column = 0]: number[]) =>
  [column + DEPTH[0] * layer, row - DEPTH[1] * layer] as const;

function piece(colour: string | undefined, place: number[], radius: number): unknown {
  const [x, y] = project(place);
  if (colour === "B") {
    return svg`<rect class="blue" x=${x - radius} y=${y - radius} width=${2 * radius} height=${2 * radius} rx="0.03"/>`;
  }
  return svg`<circle class=${colour === "R" ? "red" : "gap"} cx=${x} cy=${y} r=${1.1 * radius}/>`;
}

/** `line` is the two ends of a line to pick out. */
export function drawCube(
  geometry: Geometry,
  { position, moving }: Frame,
  line?: number[],
  marks: number[] = [],
): TemplateResult {
  const [layers = 1, rows = 1, columns = 1] = geometry.sides;
  const at = (square: number) => geometry.coordinates(square);
  const join = (from: number[], to: number[]) => `M${project(from).join()}L${project(to).join()}`;
  const squares = [...geometry.spots.keys()].reverse();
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
  const resting = (square: number) =>
    square === moving?.from ? nothing : piece(position[square], at(square), RADIUS);
  const between = (from: number, to: number, along: number) =>
    at(from).map((index, axis) => index + along * ((at(to)[axis] ?? 0) - index));
  const [right, top] = project([layers - 1, 0, columns - 1]);
  return svg`<svg class="cube" viewBox="-0.3 ${top - 0.3} ${right + 0.6} ${rows - top - 0.4}" aria-hidden="true">
    ${guard([geometry], () => svg`<path class="wire" d=${wires().join("")}/>`)}
    ${line ? svg`<path class="solving" d=${join(at(line[0] ?? 0), at(line.at(-1) ?? 0))}/>` : nothing}
    ${marks.map((square) => project(at(square - 1))).map(([x, y]) => svg`<circle class="marked" part="mark" cx=${x} cy=${y} r=${1.9 * RADIUS}/>`)}
    ${guard([geometry, position, moving?.from], () => squares.map(resting))}
    ${moving && piece(position[moving.from], between(moving.from, moving.to, moving.along), 1.5 * RADIUS)}</svg>`;
}
