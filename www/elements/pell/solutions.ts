// Arranges the plot, its legend, the selected term and the table.

import { html, nothing, type TemplateResult } from "lit-html";
import type { ChainPoint } from "../../engine/tasks.js";
import { button } from "../shell/button.js";
import type { Host } from "../shell/figure.js";
import { detail } from "./detail.js";
import { markerInText } from "./marker.js";
import { plot } from "./plot.js";
import { type Column, type TableState, table } from "./table.js";
import { text } from "./text.js";

/** From this width in ems the table is beside the plot, as in pell.css. */
const WIDE = 40;
/** In fewer ems than this the table leaves M(n) and k to the selected term's card. */
const ALL_COLUMNS = 30;

const PLACE: Column[] = ["x", "y", "n"];
/** k gives the fewest moves away as surely as M(n) does. */
const FEWEST: Column[] = ["moves", "k"];

interface State extends TableState {
  board: unknown;
  save: unknown;
  saver: unknown;
  open(counters: string): void;
}

function legend(host: Host): TemplateResult {
  return html`<p class="legend">
    <span>${markerInText("A")} ${text.chain("A")}</span>
    <span>${markerInText("B")} ${text.chain("B")}</span>
    <span>${markerInText("A", "seed")} ${text.seedKey}</span>
    ${host.shows("formula") ? html`<span>${text.stepName} ${text.step}</span>` : nothing}</p>`;
}

export function solutions(host: Host, state: State): TemplateResult {
  const { font } = host.size;
  const width = Math.max(host.size.width, 16 * font);
  const columnWidth = width >= WIDE * font ? width / 2 : width;
  const columns = host.shows("minimum") ? [...PLACE, ...FEWEST] : PLACE;
  const point = state.chains.points[state.selected] as ChainPoint;
  const { n } = point.term;
  const action = point.playable
    ? button(text.open(n), () => state.open(n), { icon: "play", class: "primary" })
    : html`<p class="muted">${text.tooMany}</p>`;
  return html`<div class="chart">${plot(state, columnWidth, font)} ${state.save} ${legend(host)} ${state.saver}</div>
    ${detail(point, columns, host.shows("formula"), action)} ${state.board}
    ${table(state, columnWidth < ALL_COLUMNS * font ? PLACE : columns)}`;
}
