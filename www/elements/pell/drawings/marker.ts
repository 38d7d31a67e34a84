import { html, svg, type TemplateResult } from "lit-html";
import { NO_CHAIN, STYLED_CHAINS } from "./data.js";

/** One of the styles, from 0, or none for a chain that is left grey. */
export type Style = number | undefined;

/** In lower case, because a capital in a class fails to match on a page with no doctype. */
export const classOf = (style: Style) => `chain-${"abcd"[style ?? -1] ?? "other"}`;

export function styleOf(chain: number, chains: number, selectedChain?: number): Style {
  if (chains > 0 && chain === NO_CHAIN) return undefined;
  if (chains <= STYLED_CHAINS) return chains ? chain : 0;
  return chain === selectedChain ? 1 : undefined;
}

/** Each style has a shape, so that colour is not the only sign. The first is a circle, and has no outline. */
function outlineOf(style: Style, x: number, y: number, radius: number): string | undefined {
  const reach = 1.25 * radius;
  const side = 1.8 * radius;
  return [
    undefined,
    `M${x} ${y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`,
    `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`,
    `M${x} ${y - reach}l${reach} ${1.7 * reach}h${-2 * reach}z`,
  ][style ?? 0];
}

/** Many as one path, which is quicker to move. */
export function markers(style: Style, places: { x: number; y: number }[], radius: number) {
  const circle = (x: number, y: number) =>
    `M${x} ${y}m${-radius} 0a${radius} ${radius} 0 1 0 0-.01z`;
  const outlines = places.map(({ x, y }) => outlineOf(style, x, y, radius) ?? circle(x, y));
  return svg`<path class="point ${classOf(style)}" d=${outlines.join("")}/>`;
}

export function marker(style: Style, x: number, y: number, radius: number, state = "") {
  const outline = outlineOf(style, x, y, radius);
  const classes = `point ${classOf(style)} ${state}`;
  return outline
    ? svg`<path class=${classes} d=${outline}/>`
    : svg`<circle class=${classes} cx=${x} cy=${y} r=${radius}/>`;
}

/** For a point that does not count. */
export const cross = (x: number, y: number, reach: number) =>
  svg`<path class="fallen" d="M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}"/>`;

export const crossInText = () =>
  html`<svg class="marker" viewBox="-7 -7 14 14" aria-hidden="true">${cross(0, 0, 4)}</svg>`;

export function markerInText(style: Style, state = ""): TemplateResult {
  return html`<svg class="marker" viewBox="-7 -7 14 14" aria-hidden="true">${marker(style, 0, 0, 5.5, state)}</svg>`;
}
