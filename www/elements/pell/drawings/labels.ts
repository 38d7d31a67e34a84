import { svg, type TemplateResult } from "lit-html";
import type { Box } from "../../../drawings/plot/axes.js";
import type { Placed } from "./layout.js";

/** Where a label may go from its point: its middle in ems, and in widths of itself. */
type Offset = [ems: number, widths: number, down: number];

const ABOVE_LEFT: Offset = [-0.55, -0.5, -1.15];
const BELOW_RIGHT: Offset = [0.55, 0.5, 1.15];
const ABOVE_RIGHT: Offset = [0.55, 0.5, -1];
const BELOW: Offset = [0, 0, 1.25];
const RIGHT: Offset = [0.9, 0.5, 0];

/** In order of liking, to keep clear of the curve and the arcs. */
export const SIDES = {
  above: [ABOVE_LEFT, BELOW],
  below: [BELOW_RIGHT, BELOW],
  beside: [BELOW_RIGHT, RIGHT, ABOVE_LEFT],
  outside: [ABOVE_RIGHT, RIGHT, ABOVE_LEFT],
  under: [BELOW],
};

const overlap = (a: Box, b: Box) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const around = (x: number, y: number, across: number, down: number): Box => ({
  left: x - across,
  right: x + across,
  top: y - down,
  bottom: y + down,
});

/** Writes each label that fits in `box` with nothing under it. `look` gives its sides and class. */
export function drawLabels(
  points: Placed[],
  box: Box,
  em: number,
  look: (point: Placed) => [sides: Offset[], className: string],
): TemplateResult[] {
  const taken = points.map(({ x, y }) => around(x, y, 0.35 * em, 0.35 * em));
  return points.flatMap((point) => {
    if (!point.label) return [];
    const [sides, className] = look(point);
    const width = (0.48 * point.label.length + 0.2) * em;
    const spot = sides
      .map(([ems, widths, down]) =>
        around(point.x + ems * em + widths * width, point.y + down * em, width / 2, 0.45 * em),
      )
      .find(
        (spot) =>
          spot.left > box.left &&
          spot.right < box.right + em &&
          spot.top > box.top &&
          spot.bottom < box.bottom &&
          !taken.some((other) => overlap(spot, other)),
      );
    if (!spot) return [];
    taken.push(spot);
    return svg`<text class="label ${className}" data-place=${point.place} text-anchor="middle" x=${spot.left + width / 2}
      y=${spot.bottom - 0.15 * em}>${point.label}</text>`;
  });
}
