import { html, nothing, type TemplateResult } from "lit-html";
import type { ChainPoint } from "../../../engine/tasks.js";
import { everyDigit } from "../../shared/number.js";
import { text as sharedText } from "../../shared/text.js";
import { markerInText } from "../plot/marker.js";
import { chainOf } from "./scene.js";
import { text } from "./text.js";

export type Column = keyof typeof text.symbols;

/** Longer numbers get a line each, and a digit count. */
const SHORT_DIGITS = 12;

/** Every digit of the selected solution. */
export function detail(
  point: ChainPoint,
  columns: Column[],
  defines: boolean,
  action: unknown,
): TemplateResult {
  const { term } = point;
  const long = term.moves.length > SHORT_DIGITS;
  const notes: Partial<Record<Column, unknown>> = {
    ...text.meanings,
    ...(defines && text.definitions),
  };
  const entry = (column: Column) =>
    html`<div><dt>${text.symbols[column]} <span class="muted">${notes[column]}</span></dt>
      <dd>${everyDigit(term[column])}${
        long ? html` <small>${sharedText.digits(term[column].length)}</small>` : nothing
      }</dd></div>`;
  return html`<div class="detail">
    <p class="name">${markerInText(chainOf(point))} ${text.heading(point)}</p>
    <dl class=${long ? "long" : ""} tabindex=${long ? 0 : nothing}>${columns.map(entry)}</dl>
    ${term.index === 0 ? html`<p class="seed-note muted">${text.seed}</p>` : action}</div>`;
}
