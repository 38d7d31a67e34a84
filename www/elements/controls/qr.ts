import { toSvgPath } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";
import { html, type TemplateResult } from "lit-html";

/** In modules: the white margin that a camera needs. */
const QUIET = 4;
/** In bytes. A longer text would fit, but in modules too small for a camera to tell apart. */
export const LONGEST_QR = 1000;

/** It is black on white in any theme. `text` must be ASCII. */
export function drawQr(text: string, label: string): TemplateResult {
  const code = generate(text);
  const side = code.size + 2 * QUIET;
  return html`<svg class="qr-code" role="img" aria-label=${label} viewBox="${-QUIET} ${-QUIET} ${side} ${side}" shape-rendering="crispEdges">
    <rect x=${-QUIET} y=${-QUIET} width=${side} height=${side} fill="#fff"/><path d=${toSvgPath(code)} fill="#000"/></svg>`;
}
