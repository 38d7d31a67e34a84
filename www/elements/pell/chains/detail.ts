import { html, nothing, type TemplateResult } from "lit-html";
import type { ChainPoint } from "../../../engine/chains.js";
import { controlsWords } from "../../../words/generated/controls.js";
import { pellWords } from "../../../words/generated/pell.js";
import { everyDigit } from "../../controls/number.js";
import type { Host } from "../../shell/figure.js";
import { markerInText } from "../drawings/marker.js";
import { chainOf } from "./data.js";

export type Column = "x" | "y" | "n" | "moves" | "k";

/** Longer numbers get a line each, and a digit count. */
const SHORT_DIGITS = 12;

/** Every digit of the selected solution. */
export function detail(
  host: Host,
  point: ChainPoint,
  columns: Column[],
  action: unknown,
): TemplateResult {
  const { term } = point;
  const { chains: words, symbols } = pellWords(host);
  const long = term.moves.length > SHORT_DIGITS;
  const notes: Partial<Record<Column, unknown>> = {
    ...words.meanings,
    ...(host.shown.formulas && words.definitions),
  };
  const entry = (column: Column) =>
    html`<div><dt dir=${column in words.definitions ? "ltr" : nothing}>${symbols[column]} <span class="muted">${notes[column]}</span></dt>
      <dd>${everyDigit(host, term[column])}${
        long
          ? html` <small>${controlsWords(host).digits({ count: term[column].length })}</small>`
          : nothing
      }</dd></div>`;
  return html`<div class="detail">
    <p class="name">${markerInText(chainOf(point))} ${words.heading(term)}</p>
    <dl class=${long ? "long" : ""} tabindex=${long ? 0 : nothing}>${columns.map(entry)}</dl>
    ${term.index === 0 ? html`<p class="seed-note muted">${words.seed}</p>` : action}</div>`;
}
