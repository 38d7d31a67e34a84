import { html, nothing, type TemplateResult } from "lit-html";
import type { Campaign } from "../../engine/army.js";
import type { Host } from "../shell/figure.js";
import { text } from "./text.js";

/** The bar runs a little past the larger of the start and 1. */
const HEADROOM = 0.03;

/** The army's weight, what the last move wasted, and the mark that it must stay above. */
export function balance(campaign: Campaign, host: Host): TemplateResult {
  const found = campaign.balance();
  const { start, total, waste, lost } = found;
  found.free();
  const share = (log: number) => 100 * 10 ** (log - Math.max(start, 0) - HEADROOM);
  const verdict =
    lost === undefined || campaign.stepsFromTarget(campaign.farthest, 0) === 0
      ? undefined
      : lost === 0
        ? text.lostAtStart(Math.abs(start) < 1e-12)
        : text.lost(host.shows("count") ? lost : undefined);
  return html`<div class="balance ${verdict ? "short" : ""}">
    <svg role="img" aria-label=${text.weightBar} viewBox="0 0 100 10" preserveAspectRatio="none">
      <rect class="spent" y="2" height="6" width=${share(start)}/><rect class="left" y="2" height="6" width=${share(total)}/>
      <rect class="wasted" y="2" height="6" x=${share(total)} width=${share(waste)}/>
      <path class="needed" d="M${share(0)} 0v10"/></svg>
    <p>${text.total(total, campaign.cursor > 0 ? waste : undefined)} <b aria-live="polite">${verdict}</b></p>
    ${host.shows("formula") ? html`<p class="muted">${text.whyWeights}</p>` : nothing}</div>`;
}
