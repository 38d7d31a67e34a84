import { html, type TemplateResult } from "lit-html";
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
  box: Box;
}

/** Places are written as whole numbers of this part of a dot, which is quick. */
const UNITS = 20;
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

const polygons = new WeakMap<Stacked, Arrangement>();

function inPolygon(stack: Stacked): Arrangement {
  const known = polygons.get(stack);
  if (known) return known;
  const { k, leftover, sides } = stack;
  const dotsIn = (length: number) => (sides - 2) * length + 1;
  const whole = Array.from({ length: k }, (_, length) =>
    layer(sides, length, dotsIn(length)),
  ).flat();
  const isOutlined = leftover > 0 && dotsIn(k) - leftover <= MOST_MISSING;
  const next = layer(sides, k, isOutlined ? dotsIn(k) : leftover);
  const spots = [...whole, ...next.slice(0, leftover)];
  polygons.set(stack, { spots, missing: next.slice(leftover), box: boxRound([...whole, ...next]) });
  return inPolygon(stack);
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

function grown(fewer: Arrangement, more: Arrangement, part: number): Arrangement {
  if (fewer.spots.length > more.spots.length) return grown(more, fewer, 1 - part);
  const kept = fewer.spots.map((spot, dot) => moved(spot, more.spots[dot] ?? spot, part));
  const added = more.spots.slice(kept.length);
  const falls = added
    .map((_, dot) => inItsTurn(part, dot / added.length))
    .filter((fall) => fall > 0);
  const falling = falls.map((fall, dot) => moved(SPOUT, added[dot] ?? SPOUT, fall));
  return { spots: [...kept, ...falling], missing: [], box: boxBetween(fewer.box, more.box, part) };
}

/** The dots, `part` of the way from one stack to the next, and poured into their polygon as far as `progress`. */
export function stackedDots(stack: Stacked, next = stack, part = 0, progress = 1): TemplateResult {
  const { spots, missing, box } =
    part === 0
      ? poured(stack, progress)
      : grown(poured(stack, progress), poured(next, progress), part);
  const isSettled = part === 0 && progress === 1;
  const whole = isSettled ? stack.moves - stack.leftover : spots.length;
  return html`<svg class="dots stacked ${isSettled && stack.leftover === 0 ? "closed" : ""}" aria-hidden="true"
    viewBox=${box.map((edge) => UNITS * edge).join(" ")}><path d=${path(spots.slice(0, whole))}/>
    <path class="leftover" d=${path(spots.slice(whole))}/><path class="missing" d=${path(missing)}/></svg>`;
}
