// Things drawn on the tray to point at squares, which count from the first that is in view.

import { svg, type TemplateResult } from "lit-html";
import { centre, ROW } from "./drawing.js";

export type Tone = "good" | "bad" | "plain";

/** Points at the squares of a board, by their own numbers. */
export interface Pen {
  outline: typeof outline;
  arrow: typeof arrow;
}

/** For a row that is in view from square `origin`. */
export const rowPen = (origin: number): Pen => ({
  outline: (first, last, tone) => outline(first - origin, last - origin, tone),
  arrow: (from, to, tone) => arrow(from - origin, to - origin, tone),
});

/** A box round the squares from `first` to `last`. */
export function outline(first: number, last: number, tone: Tone): TemplateResult {
  return svg`<rect class="outline ${tone}" x=${centre(first) - 48} y=${ROW - 48}
    width=${100 * (last - first) + 96} height="96" rx="18"/>`;
}

export function bracket(first: number, last: number): TemplateResult {
  const left = centre(first) - 42;
  const right = centre(last) + 42;
  return svg`<path class="bracket" d="M${left} ${ROW + 36}v15H${right}v-15"/>`;
}

/** An arrow from one square to another, which is level for a slide and arches for a hop. */
export function arrow(from: number, to: number, tone: Tone): TemplateResult {
  const hop = Math.abs(to - from) > 1;
  const start = centre(from);
  const end = centre(to);
  const top = ROW - (hop ? 62 : 76);
  const rise = hop ? 80 : 0;
  const lean = (Math.atan2(rise, (end - start) / 2) * 180) / Math.PI;
  return svg`<g class="arrow ${tone}">
    <path d="M${start} ${top}Q${(start + end) / 2} ${top - rise} ${end} ${top}"/>
    <path class="head" d="M-16-11L0 0-16 11" transform="translate(${end} ${top}) rotate(${lean})"/></g>`;
}
