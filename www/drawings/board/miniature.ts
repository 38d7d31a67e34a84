import { svg, type TemplateResult } from "lit-html";
import { type Art, colourOf } from "./drawing.js";

/** A position in miniature. */
export function drawMiniature(position: string, marks?: unknown): TemplateResult {
  const piece = (colour: string, square: number) =>
    colour === "R"
      ? svg`<circle class="red" cx=${10 * square + 5} cy="5" r="4.3"/>`
      : svg`<rect class=${colour === "B" ? "blue" : "gap"} x=${10 * square + 1} y="1"
          width="8" height="8" rx="1.5"/>`;
  return svg`<svg class="strip" viewBox="0 0 ${10 * position.length} 10" aria-hidden="true">
    ${[...position].map(piece)}${marks}</svg>`;
}

/** The same in pieces that are told apart by their pictures, and so need more room. */
export function drawInPieces(position: string, art: Art): TemplateResult {
  const piece = (colour: string, square: number) =>
    svg`<g class=${colourOf(colour)} transform="translate(${84 * square + 42} 42)">${
      art[colour as "R" | "B"] ??
      svg`<rect class="gap" x="-28" y="-28" width="56" height="56" rx="10"/>`
    }</g>`;
  return svg`<svg class="strip pictured" viewBox="0 0 ${84 * position.length} 84" aria-hidden="true">${[...position].map(piece)}</svg>`;
}

/** The whole of a long row, red high and blue low, with a box round the part in view. */
export function drawOverview(position: string, start: number, share: number): TemplateResult {
  const bars = (colour: string, y: number) =>
    [...position].map((at, x) => (at === colour ? `M${x + 0.1} ${y}h.8v4h-.8z` : "")).join("");
  const { length } = position;
  return svg`<svg viewBox="0 0 ${length} 10" preserveAspectRatio="none">
    <path class="red" d=${bars("R", 1.5)}/><path class="blue" d=${bars("B", 4.5)}/>
    <rect class="window" x=${start * length} width=${share * length} height="10"/></svg>`;
}
