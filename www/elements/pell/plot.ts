import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Chains } from "../../engine/tasks.js";
import { type Box, drawGrid } from "../../plot/grid.js";
import { PAGE_ROWS } from "../shared/pager.js";
import { drawChains, LABEL_ROOM, roomAround } from "./chains.js";
import { distance, type Layout, layOut, type Scale } from "./layout.js";
import { text } from "./text.js";

export interface PlotState {
  chains: Chains;
  scale: Scale;
  selected: number;
  select(index: number): void;
}

/** The neighbours of the selected point, in the corner that the curve leaves empty. */
function layOutCloseUp({ chains, scale, selected }: PlotState, within: Box, em: number): Layout {
  const [left, top] = [within.left + 0.6 * em, within.top + 0.3 * em];
  // On a linear scale the last arc is long, and bulges towards the corner.
  const share = scale === "log" ? 0.45 : 0.37;
  const right = left + Math.max(share * (within.right - within.left), 7.5 * em);
  const bottom = top + Math.max(0.92 * share * (within.bottom - within.top), 6 * em);
  const last = Math.min(selected + (scale === "log" ? 2 : 1), chains.points.length - 1);
  const points = chains.points.slice(Math.max(last - 4, 0), Math.max(last, 2) + 1);
  const box = {
    left: left + 1.2 * em,
    right: right - 1.2 * em,
    top: top + 0.7 * em,
    bottom: bottom - 1.5 * em,
  };
  return { ...layOut({ ...chains, points }, scale, box, em), box: { left, top, right, bottom } };
}

function drawCloseUp(layout: Layout, selected: number, em: number): TemplateResult {
  const { left, top, right, bottom } = layout.box;
  return svg`<rect class="inset" x=${left} y=${top} width=${right - left} height=${bottom - top} rx="6"/>
    <text class="title" text-anchor="end" x=${right - 0.4 * em} y=${bottom - 0.4 * em}>${text.closeUp(selected)}</text>
    ${drawChains(layout, selected, 0.85 * em, true)}`;
}

export function plot(state: PlotState, width: number, em: number): TemplateResult {
  const { chains, scale, selected, select } = state;
  const height = Math.round(Math.min(Math.max(0.72 * width, 20 * em), 25 * em));
  const box = { left: 2.9 * em, top: 1.7 * em, right: width - 1.2 * em, bottom: height - 2.8 * em };
  const whole = layOut(chains, scale, box, em);
  const crowded = roomAround(whole.points, selected) < LABEL_ROOM * em;
  const closeUp = crowded ? layOutCloseUp(state, box, em) : undefined;
  const last = chains.points.length - 1;

  const pick = (event: MouseEvent) => {
    const drawn = (event.currentTarget as Element).getBoundingClientRect();
    // A slide deck may have scaled the page.
    const zoom = width / drawn.width;
    const at = { x: (event.clientX - drawn.left) * zoom, y: (event.clientY - drawn.top) * zoom };
    const inside = closeUp && at.x < closeUp.box.right && at.y < closeUp.box.bottom;
    const { points } = inside ? closeUp : whole;
    const nearest = points.reduce((a, b) => (distance(b, at) < distance(a, at) ? b : a));
    select(nearest.term.index);
  };
  const key = (event: KeyboardEvent) => {
    const stride = event.shiftKey ? PAGE_ROWS : 1;
    const steps = { ArrowRight: stride, ArrowUp: stride, ArrowLeft: -stride, ArrowDown: -stride };
    const step = { ...steps, Home: -last, End: last }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    select(Math.min(Math.max(selected + step, 0), last));
  };
  const point = chains.points[selected];
  return html`<div class="plot" role="slider" tabindex="0" aria-label=${text.plot} aria-valuemin="0"
    aria-valuemax=${last} aria-valuenow=${selected} aria-valuetext=${point ? text.spoken(point) : nothing}
    @click=${pick} @keydown=${key}><svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${drawGrid(box, whole.x, whole.y, em)} ${drawChains(whole, selected, em)}
      ${closeUp ? drawCloseUp(closeUp, selected, em) : nothing}
    </svg></div>`;
}
