import { html, type TemplateResult } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";

/** The bar runs a little past the larger of the start and 1. */
const HEADROOM = 0.03;

type Weights = Record<"start" | "total" | "waste", number>;

/** From logarithms, the lengths as percentages of the bar. `needed` is the weight of 1. */
export function sharesOf({ start, total, waste }: Weights) {
  const share = (log: number) => 100 * 10 ** (log - Math.max(start, 0) - HEADROOM);
  return { start: share(start), total: share(total), waste: share(waste), needed: share(0) };
}

/** The army's weight, what the last move wasted, and the mark that it must stay above. */
export function weightBar({
  start,
  total,
  waste,
  needed,
}: ReturnType<typeof sharesOf>): TemplateResult {
  return html`<div class="gauge" aria-hidden="true"><svg class="weight-bar" viewBox="0 0 100 10" preserveAspectRatio="none">
    <rect class="spent" y="2" height="6" width=${start}/><rect class="left" y="2" height="6" width=${total}/>
    <rect class="wasted" y="2" height="6" x=${total} width=${waste}/>
    <path class="needed" d="M${needed} 0v10"/></svg><b style=${styleMap({ left: `${needed}%` })}>1</b></div>`;
}
