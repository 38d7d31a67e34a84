import { html, nothing, svg, type TemplateResult } from "lit-html";
import { between, inItsTurn } from "./between.js";

type Spot = [x: number, y: number];

/** Room is left for this many dots across, so that a few are not drawn huge. */
const LEAST_ACROSS = 7;
/** The places that an unfinished layer lacks are drawn unless they are more than this. */
const MOST_MISSING = 2000;

/** Each layer is the far sides of a polygon whose top corner is the first dot. It has `length` steps a side. */
function layer(sides: number, length: number, dots: number): Spot[] {
  const turn = (2 * Math.PI) / sides;
  // A square stands on its side, and any other shape under its top corner.
  let heading = sides === 4 ? Math.PI / 2 : Math.PI - turn / 2;
  let x = length * Math.cos(heading);
  let y = length * Math.sin(heading);
  return Array.from({ length: dots }, (_, dot) => {
    const spot: Spot = [x, y];
    if (dot % length === 0) heading -= turn;
    x += Math.cos(heading);
    y += Math.sin(heading);
    return spot;
  });
}

/** `moves` dots, as `k` whole layers of a polygon and so many of the next. */
export interface Stacked {
  moves: number;
  k: number;
  leftover: number;
  sides: number;
}

type Box = [left: number, top: number, width: number, height: number];

/** Where each dot is, the places that the last layer lacks, and the view. */
interface Arrangement {
  spots: Spot[];
  missing: Spot[];
  isPoured?: boolean;
  box: Box;
}

/** Places are written as whole numbers of this part of a dot, which is quick. */
const UNITS = 20;
/** In rows. */
const MOST_UNTILED = 20;
/** New dots fall from here. */
const SPOUT: Spot = [0, -1.5];

const path = (spots: Spot[]) =>
  spots.map(([x, y]) => `M${Math.round(UNITS * x)} ${Math.round(UNITS * y)}h0`).join("");

const moved = (from: Spot, to: Spot, part: number): Spot => [
  between(from[0], to[0], part),
  between(from[1], to[1], part),
];

const boxBetween = (from: Box, to: Box, part: number) =>
  from.map((edge, place) => between(edge, to[place] ?? 0, part)) as Box;

function boxRound(spots: Spot[]): Box {
  const span = (axis: 0 | 1) => {
    const least = spots.reduce((edge, spot) => Math.min(edge, spot[axis]), 0);
    const most = spots.reduce((edge, spot) => Math.max(edge, spot[axis]), 0);
    const size = Math.max(most - least + 1.5, axis ? 0.87 * LEAST_ACROSS : LEAST_ACROSS);
    return { start: (least + most - size) / 2, size };
  };
  const across = span(0);
  const down = span(1);
  return [across.start, down.start, across.size, down.size];
}

/** By its sides, a polygon's dots in order, for as many layers as have been needed. */
const polygons = new Map<number, { layers: number; spots: Spot[] }>();

function inPolygon({ moves, k, leftover, sides }: Stacked): Arrangement {
  const polygon = polygons.get(sides) ?? { layers: 0, spots: [] };
  const dotsIn = (length: number) => (sides - 2) * length + 1;
  const lacking = leftover > 0 && dotsIn(k) - leftover <= MOST_MISSING ? dotsIn(k) - leftover : 0;
  polygons.set(sides, polygon);
  for (; polygon.layers < k; polygon.layers++)
    for (const spot of layer(sides, polygon.layers, dotsIn(polygon.layers)))
      polygon.spots.push(spot);
  const whole = polygon.spots.slice(0, moves - leftover);
  const next = layer(sides, k, leftover + lacking);
  const box = boxRound([...whole.slice(-dotsIn(k)), ...next]);
  return {
    spots: whole.concat(next.slice(0, leftover)),
    missing: next.slice(leftover),
    isPoured: true,
    box,
  };
}

/** The dots start in rows as near to a square as they come, which for n(n + 2) lacks one corner. */
function poured(stack: Stacked, progress: number): Arrangement {
  const polygon = inPolygon(stack);
  if (progress === 1) return polygon;
  const side = Math.ceil(Math.sqrt(stack.moves));
  const middle = polygon.box[0] + polygon.box[2] / 2;
  const square = polygon.spots.map(
    (_, dot): Spot => [middle + (dot % side) - (side - 1) / 2, Math.floor(dot / side)],
  );
  const pour = (spot: Spot, dot: number) =>
    moved(square[dot] ?? spot, spot, inItsTurn(progress, 1 - dot / stack.moves));
  return {
    spots: polygon.spots.map(pour),
    missing: [],
    box: boxBetween(boxRound(square), polygon.box, Math.min(2 * progress, 1)),
  };
}

/** Thousands of dots are too slow to draw one by one in every frame, so a triangle's whole rows are a pattern. */
function tiled(rows: number): TemplateResult {
  const height = (UNITS * Math.sqrt(3)) / 2;
  const half = (UNITS * (rows + 0.5)) / 2;
  return svg`<pattern id="rows" patternUnits="userSpaceOnUse" x=${-UNITS / 2} y=${-height / 2} width=${UNITS} height=${2 * height}>
      <path d="M${UNITS / 2} ${height / 2}h0M0 ${1.5 * height}h0M${UNITS} ${1.5 * height}h0"/></pattern>
    <path fill="url(#rows)" stroke="none" d="M0 ${-height}L${half} ${(rows - 0.5) * height}H${-half}z"/>`;
}

/** The dots that both have, and the others as they fall. */
function grown(
  fewer: Arrangement,
  more: Arrangement,
  part: number,
): { kept: Spot[]; falling: Spot[]; box: Box } {
  if (fewer.spots.length > more.spots.length) return grown(more, fewer, 1 - part);
  const isAtRest = fewer.isPoured && more.isPoured;
  const kept = isAtRest
    ? fewer.spots
    : fewer.spots.map((spot, dot) => moved(spot, more.spots[dot] ?? spot, part));
  const added = more.spots.slice(kept.length);
  const falls = added
    .map((_, dot) => inItsTurn(part, dot / added.length))
    .filter((fall) => fall > 0);
  const falling = falls.map((fall, dot) => moved(SPOUT, added[dot] ?? SPOUT, fall));
  return { kept, falling, box: boxBetween(fewer.box, more.box, part) };
}

const picture = (box: Box, paths: unknown, state = "") =>
  html`<svg class="dots stacked ${state}" aria-hidden="true" viewBox=${box.map((edge) => UNITS * edge).join(" ")}>${paths}</svg>`;

/** The dots, `part` of the way from one stack to the next, and poured into their polygon as far as `progress`. */
export function stackedDots(stack: Stacked, next = stack, part = 0, progress = 1): TemplateResult {
  if (part > 0 || progress < 1) {
    const first = poured(stack, progress);
    const { kept, falling, box } = grown(first, part > 0 ? poured(next, progress) : first, part);
    const rows = Math.min(stack.k, next.k);
    const isTiled = progress === 1 && stack.sides === 3 && rows > MOST_UNTILED;
    const loose = isTiled ? kept.slice((rows * (rows + 1)) / 2) : kept;
    return picture(
      box,
      svg`${isTiled ? tiled(rows) : nothing}<path d=${path(loose) + path(falling)}/>`,
    );
  }
  const { spots, missing, box } = inPolygon(stack);
  const whole = stack.moves - stack.leftover;
  const paths = svg`<path d=${path(spots.slice(0, whole))}/><path class="leftover" d=${path(spots.slice(whole))}/>
    <path class="missing" d=${path(missing)}/>`;
  return picture(box, paths, stack.leftover === 0 ? "closed" : "");
}
