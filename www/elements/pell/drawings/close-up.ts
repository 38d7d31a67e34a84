// The neighbours of the selected point, in the corner that the curve leaves empty.

import { nothing, svg, type TemplateResult } from "lit-html";
import type { Box } from "../../../drawings/plot/axes.js";
import { grouped } from "../../../words/format.js";
import type { PlotData } from "./data.js";
import { drawPoints } from "./drawing.js";
import { type Layout, layOut, roomAround } from "./layout.js";

/** Points that are closer than this many ems are crowded. */
const ROOM = 1.15;
/** The width of a letter of the title, in ems. */
const LETTER = 0.42;

export interface CloseUp {
  layout: Layout;
  /** The place of its first point in the whole. */
  first: number;
  drawn: TemplateResult;
}

export function closeUpOf(data: PlotData, whole: Layout, em: number): CloseUp | undefined {
  const { scale, selected } = data;
  if (!data.closeUp || scale === "chains" || roomAround(whole.points, selected) >= ROOM * em)
    return;
  const within = whole.box;
  const left = within.left + 0.6 * em;
  const top = within.top + 0.3 * em;
  // On a linear scale the last arc is long, and bulges towards the corner.
  const share = scale === "log" ? 0.45 : 0.37;
  const right = left + Math.max(share * (within.right - within.left), 7.5 * em);
  const bottom = top + Math.max(0.92 * share * (within.bottom - within.top), 6 * em);
  const last = Math.min(selected + (scale === "log" ? 2 : 1), data.dots.length - 1);
  const first = Math.max(last - 4, 0);
  const near = data.dots.slice(first, Math.max(last, 2) + 1);
  const dots = near.map((dot, place) => ({ ...dot, label: grouped(data.voice, first + place) }));
  const part = { ...data, dots, fallen: [], selected: selected - first };
  const inner: Box = {
    left: left + 1.2 * em,
    right: right - 1.2 * em,
    top: top + 0.7 * em,
    bottom: bottom - 1.5 * em,
  };
  const layout = { ...layOut(part, inner, em), box: { left, top, right, bottom } };
  const room = right - left - 0.8 * em;
  const squeezed = data.closeUp.length * LETTER * em > room ? room : nothing;
  const drawn = svg`<rect class="inset" x=${left} y=${top} width=${right - left} height=${bottom - top} rx="6"/>
    <text class="title" text-anchor="end" x=${right - 0.4 * em} y=${bottom - 0.4 * em}
      textLength=${squeezed} lengthAdjust="spacingAndGlyphs">${data.closeUp}</text>
    ${drawPoints(part, layout, 0.85 * em)}`;
  return { layout, first, drawn };
}
