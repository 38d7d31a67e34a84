import { html, svg, type TemplateResult } from "lit-html";
import { STYLED_CHAINS } from "./data.js";

/** One of the styles, from 0, or none for a chain that is left grey. */
export type Style = number | undefined;

/** In lower case, because a capital in a class fails to match on a page with no doctype. */
export const classOf = (style: Style) => `chain-${"abcd"[style ?? -1] ?? "other"}`;

export function styleOf(chain: number, chains: number, selectedChain?: number): Style {
  if (chains <= STYLED_CHAINS) return chains ? chain : 0;
  return chain === selectedChain ? 1 : undefined;
}

/** Each style has a shape, so that colour is not the only sign. */
export function marker(style: Style, x: number, y: number, radius: number, state = "") {
  const reach = 1.25 * radius;
  const side = 1.8 * radius;
  const outline = [
    undefined,
    `M${x} ${y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`,
    `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`,
    `M${x} ${y - reach}l${reach} ${1.7 * reach}h${-2 * reach}z`,
  ][style ?? 0];
  const classes = `point ${classOf(style)} ${state}`;
  return outline
    ? svg`<path class=${classes} d=${outline}/>`
    : svg`<circle class=${classes} cx=${x} cy=${y} r=${radius}/>`;
}

export function markerInText(style: Style, state = ""): TemplateResult {
  return html`<svg class="marker" viewBox="-7 -7 14 14" aria-hidden="true">${marker(style, 0, 0, 5.5, state)}</svg>`;
}
