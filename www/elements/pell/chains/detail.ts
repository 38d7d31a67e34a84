import { html, nothing, type TemplateResult } from "lit-html";
import type { ChainPoint, Chains } from "../../../engine/chains.js";
import { controlsWords } from "../../../words/generated/controls.js";
import { pellWords } from "../../../words/generated/pell.js";
import { markerInText, styleOf } from "../drawings/marker.js";
import type { PellHost } from "../plot.js";
import { type Column, chainOf, formula, symbolsOf, termNumber } from "./data.js";

/** Longer numbers get a line each, and a digit count. */
const SHORT_DIGITS = 12;
/** Groups of three at each end. A number with no more than these is shown whole. */
const KEPT = 200;

/** The numbers of the selected term. */
export function detail(
  host: PellHost,
  found: Chains,
  point: ChainPoint,
  columns: Column[],
  action: unknown,
): TemplateResult {
  const { term } = point;
  const words = pellWords(host).chains;
  const symbols = symbolsOf(host, found);
  const long = columns.some((column) => term[column].length > SHORT_DIGITS);
  const [x, y] = found.meanings.map((meaning) => formula(`= ${meaning}`));
  const notes: Partial<Record<Column, unknown>> = {
    ...(!host.state.question && words.meanings),
    ...(host.shown.formulas && { x, y }),
  };
  const length = (number: string) =>
    long && /^\d+$/.test(number) && number.length <= 6 * KEPT
      ? html` <small>${controlsWords(host).digits({ count: number.length })}</small>`
      : nothing;
  const entry = (column: Column) =>
    html`<div><dt dir=${"xy".includes(column) ? "ltr" : nothing}>${symbols[column]} <span class="muted">${notes[column]}</span></dt>
      <dd>${termNumber(host, term[column], KEPT)}${length(term[column])}</dd></div>`;
  const style = styleOf(chainOf(point), found.summary.chains ?? 0, chainOf(point));
  const name = words.heading({ ...term, chain: term.chain ?? "", hasChain: !!term.chain });
  return html`<div class="detail">
    <p class="name">${markerInText(style)} ${name}</p>
    <dl class=${long ? "long" : ""} tabindex=${long ? 0 : nothing}>${columns.map(entry)}</dl>
    ${term.index === 0 ? html`<p class="seed-note muted">${words.seed}</p>` : action}</div>`;
}
