import { nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Art, colourOf } from "../board/drawing.js";
import type { Frame } from "../board/frame.js";
import type { Pen, Tone } from "../board/marks.js";
import { type Geometry, RIM, type Spot } from "./geometry.js";

export interface Decoration {
  art: Art;
  /** The name above the layer that begins at a square. */
  layerName?(first: number): string;
  /** The squares to draw, if not all. */
  shown?: number[];
  /** The squares whose counters are lifted, if any are. */
  lifted?: number[];
  /** Go under the counters, and over them. */
  under?: unknown;
  over?: unknown;
}

/** A point on the arc from one square to another, which bows upwards or to the right. */
function onArc(geometry: Geometry, from: number, to: number, along: number, bow: number): Spot {
  const start = geometry.middle(from);
  const end = geometry.middle(to);
  const aside = bow * 4 * along * (1 - along);
  const isUpright = start.x === end.x;
  return {
    x: start.x + (end.x - start.x) * along + (isUpright ? aside : 0),
    y: start.y + (end.y - start.y) * along - (isUpright ? 0 : aside),
  };
}

const areTouching = (geometry: Geometry, from: number, to: number) => {
  const start = geometry.at(from);
  const end = geometry.at(to);
  return Math.abs(start.x - end.x) + Math.abs(start.y - end.y) === 100;
};

const ways = svg`<path class="mark ways" d="M-14 16V-14H16M-23 8l9 9 9-9M8-23l9 9-9 9"/>`;
/** Right and down for red, and the opposite for blue. */
const WAYS = {
  R: svg`<g transform="translate(2 -1)">${ways}</g>`,
  B: svg`<g transform="translate(-2 -5) rotate(180)">${ways}</g>`,
};

function counter(
  art: Art,
  colour: string,
  square: number,
  { x, y }: Spot,
  lift = 0,
  state = "",
): TemplateResult {
  const side = colour === "R" ? "R" : "B";
  return svg`<g class="counter ${colourOf(colour)} ${state}" part=${colourOf(colour)} transform="translate(${x} ${y}) scale(${1 + 0.3 * lift})">
    <g data-counter=${square}>${art.unmarked ? [art.unmarked[side], WAYS[side]] : art[side]}</g></g>`;
}

/** It rises off the board for a hop, and for any move to another layer. */
function movingCounter(geometry: Geometry, { position, moving }: Frame, art: Art): unknown {
  if (!moving) return nothing;
  const { from, to, along } = moving;
  const flies = !areTouching(geometry, from, to);
  const lift = flies ? Math.max(0, Math.sin(Math.PI * along)) : 0;
  const below = onArc(geometry, from, to, along, 0);
  return [
    svg`<circle class="shadow" cx=${below.x} cy=${below.y + 8} r="38" opacity=${lift}/>`,
    counter(
      art,
      position[from] ?? "",
      from,
      onArc(geometry, from, to, along, flies ? 30 : 0),
      lift,
    ),
  ];
}

export function cell(geometry: Geometry, square: number, classes: string): TemplateResult {
  const { x, y } = geometry.at(square);
  return svg`<rect class=${classes} part=${classes === "well" ? "square" : nothing} x=${x + 4} y=${y + 4} width="92" height="92" rx="16"/>`;
}

export function drawGrid(geometry: Geometry, frame: Frame, decoration: Decoration): TemplateResult {
  const { art, layerName, lifted, under, over } = decoration;
  const { width, height, rows, columns, layerSize, sides } = geometry;
  const shown = decoration.shown ?? geometry.squares;
  const tray = (first: number) => {
    const { x, y } = geometry.at(first);
    const name = svg`<text class="layer-name" x=${x + 50 * columns} y=${y - 22}>${layerName?.(first)}</text>`;
    return svg`<rect class="tray" part="tray" x=${x - RIM} y=${y - RIM} width=${100 * columns + 2 * RIM}
      height=${100 * rows + 2 * RIM} rx="24"/>${sides.length > 2 ? name : nothing}`;
  };
  // Round holes, the tray is a tile for each square that reaches on under the next, across and down.
  const tiles = (square: number) => {
    const { x, y } = geometry.at(square);
    const [across, down] = [(square + 1) % columns > 0 && square + 1, square + columns].map(
      (next) => (next && (frame.position[next] ?? "x") !== "x" ? 100 : 0),
    );
    const tile = (width = 0, height = 0) =>
      svg`<rect class="tray" part="tray" x=${x - RIM} y=${y - RIM} width=${100 + 2 * RIM + width} height=${100 + 2 * RIM + height} rx="24"/>`;
    return [tile(across, 0), tile(0, down)];
  };
  const furniture = () => [
    geometry.squares.length < geometry.size
      ? shown.map(tiles)
      : [...new Set(shown.map((square) => square - (square % layerSize)))].map(tray),
    shown.map((square) => cell(geometry, square, "well")),
  ];
  const resting = (square: number) => {
    const colour = frame.position[square] ?? ".";
    if (colour === "." || square === frame.moving?.from) return nothing;
    const state = lifted && (lifted.includes(square) ? "lifted" : "waiting-turn");
    return counter(art, colour, square, geometry.middle(square), 0, state);
  };
  return svg`<svg class="drawing" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${guard([geometry, decoration.shown, decoration.layerName?.(0)], furniture)} ${under}
    ${guard([geometry, decoration.shown, frame.position, frame.moving?.from, art, lifted?.join()], () => shown.map(resting))}
    ${movingCounter(geometry, frame, art)} ${over}</svg>`;
}

/** The numbers of the rows and the columns, on the edges of each layer. */
export function drawRulers(geometry: Geometry): unknown {
  const label = (number: number, x: number, y: number) =>
    svg`<circle cx=${x} cy=${y} r="16"/><text x=${x} y=${y + 8}>${number + 1}</text>`;
  const labels = (square: number) => {
    const { x, y } = geometry.at(square);
    const [row = 0, column = 0] = geometry.coordinates(square).slice(-2);
    return [
      row === 0 && label(column, x + 50, y + 8),
      column === 0 && label(row, x + 8, y + 50),
    ].filter(Boolean);
  };
  return guard(
    [geometry],
    () => svg`<g class="rulers">${[...geometry.spots.keys()].flatMap(labels)}</g>`,
  );
}

export function penFor(geometry: Geometry): Pen {
  return {
    outline: (square: number, _last: number, tone: Tone) =>
      cell(geometry, square, `outline ${tone}`),
    arrow(from: number, to: number, tone: Tone) {
      const bow = areTouching(geometry, from, to) ? 0 : 45;
      const [start, top, before, end] = [0, 0.5, 0.95, 1].map((along) =>
        onArc(geometry, from, to, along, along === 0.5 ? 2 * bow : bow),
      ) as [Spot, Spot, Spot, Spot];
      const turn = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
      return svg`<g class="arrow ${tone}"><path d="M${start.x} ${start.y}Q${top.x} ${top.y} ${end.x} ${end.y}"/>
        <path class="head" d="M-20-14L0 0-20 14" transform="translate(${end.x} ${end.y}) rotate(${turn})"/></g>`;
    },
  };
}

/** The whole board as flat colour, with a box round `window`, the part in view. */
export function drawMap(geometry: Geometry, position: string, window?: unknown): TemplateResult {
  const runs = (colour: string) =>
    [...position.matchAll(new RegExp(`${colour}+`, "g"))].flatMap(({ 0: run, index }) => {
      const pieces = [];
      for (let first = index, end = index + run.length; first < end; ) {
        const count = Math.min(end - first, geometry.columns - (first % geometry.columns));
        const { x, y } = geometry.at(first);
        pieces.push(`M${x} ${y}h${100 * count}v100H${x}z`);
        first += count;
      }
      return pieces;
    });
  const paths = () =>
    svg`<path class="red" d=${runs("R").join("")}/><path class="blue" d=${runs("B").join("")}/>`;
  return svg`<svg viewBox="0 0 ${geometry.width} ${geometry.height}" preserveAspectRatio="none"
    aria-hidden="true">${guard([geometry, position], paths)}${window}</svg>`;
}
