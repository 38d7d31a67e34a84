import { html, type TemplateResult } from "lit-html";

/** The bar runs a little past the larger of the start and 1. */
const HEADROOM = 0.03;

/** The army's weight, what the last move wasted, and the mark that it must stay above, from logarithms. */
export function weightBar(
  label: string,
  { start, total, waste }: Record<"start" | "total" | "waste", number>,
): TemplateResult {
  const share = (log: number) => 100 * 10 ** (log - Math.max(start, 0) - HEADROOM);
  return html`<svg class="weight-bar" role="img" aria-label=${label} viewBox="0 0 100 10" preserveAspectRatio="none">
    <rect class="spent" y="2" height="6" width=${share(start)}/><rect class="left" y="2" height="6" width=${share(total)}/>
    <rect class="wasted" y="2" height="6" x=${share(total)} width=${share(waste)}/>
    <path class="needed" d="M${share(0)} 0v10"/></svg>`;
}
