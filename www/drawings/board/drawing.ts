// A square is 100 units wide. board.css sizes the buttons from the same proportions.

import { nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Frame, isHop } from "./frame.js";

const RIM = 6;
const HEIGHT = 190;
export const ROW = 134;
const HOP_HEIGHT = 88;

export const centre = (square: number) => RIM + 50 + 100 * square;

// Round and pointing right, or square and pointing left, so colour is never the only sign.
const unmarked = {
  R: svg`<circle class="side" cy="3" r="39"/><circle class="face" cy="-3" r="39"/>`,
  B: svg`<rect class="side" x="-36" y="-33" width="72" height="72" rx="14"/><rect class="face" x="-36" y="-39" width="72" height="72" rx="14"/>`,
};

type Pictures = Record<"R" | "B", TemplateResult>;
/** The picture for each letter of a position, about the middle of its square. A grid marks its own. */
export type Art = Pictures & { unmarked?: Pictures };

export const COUNTERS: Art = {
  R: svg`${unmarked.R}<path class="mark" d="M-6-18l15 15-15 15"/>`,
  B: svg`${unmarked.B}<path class="mark" d="M6-18l-15 15 15 15"/>`,
  unmarked,
};

export const colourOf = (letter: string) => (letter === "R" ? "red" : "blue");

/** An author's mark, on the square with this middle. */
export const highlight = (x: number, y = ROW) =>
  svg`<rect class="marked" part="mark" x=${x - 48} y=${y - 48} width="96" height="96" rx="18"/>`;

/** `square` counts from the first that is drawn, as numbers in SVG lose digits past a million. */
function counter(
  art: Art,
  colour: string,
  square: number,
  x: number,
  lift = 0,
  lean = 0,
): TemplateResult {
  const transform = `translate(${x} ${ROW - HOP_HEIGHT * lift}) scale(${1 + 0.12 * lift}) rotate(${lean})`;
  return svg`<g class="counter ${colourOf(colour)}" part=${colourOf(colour)} transform=${transform}>
    <g data-counter=${square}>${colour === "R" ? art.R : art.B}</g></g>`;
}

/** The shadow, which lies under the other counters, and the counter, which passes over them. */
function movingCounter({ position, first, moving }: Frame, art: Art): TemplateResult[] {
  const colour = moving && position[moving.from - first];
  if (!colour) return [];
  const x = centre(moving.from - first + (moving.to - moving.from) * moving.along);
  const lift = isHop(moving) ? Math.max(0, Math.sin(Math.PI * moving.along)) ** 0.8 : 0;
  // It leans back as it sets off, and forwards as it lands.
  const lean = 7 * (moving.from - moving.to) * Math.sin(2 * Math.PI * moving.along);
  return [
    svg`<ellipse class="shadow" cx=${x} cy=${ROW + 30} rx="30" ry="9" opacity=${lift}/>`,
    counter(art, colour, moving.from - first, x, lift, lean),
  ];
}

/** `marks` lie on the tray, under the counters. */
export function drawBoard(frame: Frame, art: Art, marks?: unknown): TemplateResult {
  const lifted = frame.moving && frame.moving.from - frame.first;
  const squares = [...frame.position];
  const width = 100 * squares.length + 2 * RIM;
  const well = (_: string, square: number) =>
    svg`<rect class="well" part="square" x=${centre(square) - 46} y=${ROW - 46} width="92" height="92" rx="16"/>`;
  const resting = (colour: string, square: number) =>
    colour === "." || square === lifted ? nothing : counter(art, colour, square, centre(square));
  const [shadow, moving] = movingCounter(frame, art);
  return svg`<svg class="drawing" viewBox="0 0 ${width} ${HEIGHT}" aria-hidden="true">
    <rect class="tray" part="tray" y=${ROW - 56} width=${width} height="112" rx="24"/>
    ${guard([width], () => squares.map(well))}
    ${marks} ${shadow}
    ${guard([frame.position, lifted, art], () => squares.map(resting))}
    ${moving}
  </svg>`;
}
