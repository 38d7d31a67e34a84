import { html, svg, type TemplateResult } from "lit-html";

/** A disc for chain A and a diamond for B, so that colour is not the only sign. */
export function marker(chain: "A" | "B", x: number, y: number, radius: number, state = "") {
  const reach = 1.25 * radius;
  const diamond = `M${x} ${y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`;
  return chain === "A"
    ? svg`<circle class="point chain-a ${state}" cx=${x} cy=${y} r=${radius}/>`
    : svg`<path class="point chain-b ${state}" d=${diamond}/>`;
}

export function markerInText(chain: "A" | "B", state = ""): TemplateResult {
  return html`<svg class="marker" viewBox="-7 -7 14 14" aria-hidden="true">${marker(chain, 0, 0, 5.5, state)}</svg>`;
}
