// One move's weights as lengths: what it used up, above what it made.

import { svg, type TemplateResult } from "lit-html";

const WIDTH = 400;
const LEFT = 104;
const THICKNESS = 26;
const LOWER = 32;

/** The lengths are parts of the two pieces that were used up. `shown` fades the outcome in. */
export function drawTrade(
  { moved, made, shown }: Record<"moved" | "made" | "shown", number>,
  labels: { before: string; after: string; wasted: string },
): TemplateResult {
  const room = WIDTH - LEFT;
  const bar = (kind: string, y: number, from: number, to: number) =>
    svg`<rect class=${kind} x=${LEFT + room * from} y=${y} width=${Math.max(room * (to - from), 0)} height=${THICKNESS} rx="5"/>`;
  return svg`<svg class="trade" aria-hidden="true" viewBox="0 0 ${WIDTH} ${LOWER + THICKNESS}">
    <text x=${LEFT - 8} y="19">${labels.before}</text> ${bar("even", 0, 0, moved)} ${bar("odd", 0, moved, 1)}
    <text x=${LEFT - 8} y=${LOWER + 19}>${labels.after}</text> ${bar("room", LOWER, 0, 1)}
    <g opacity=${shown}>${bar("even", LOWER, 0, made)} ${bar("gone", LOWER, made, 1)}</g>
    <text class="on-debt" x=${WIDTH - 8} y=${LOWER + 19} opacity=${made < 0.7 ? 1 : 0}>${labels.wasted}</text></svg>`;
}
