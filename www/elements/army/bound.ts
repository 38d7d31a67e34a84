import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Bound } from "../../engine/army.js";
import { linearAxis } from "../../plot/axis.js";
import { drawGrid } from "../../plot/grid.js";
import type { Host } from "../shell/figure.js";
import { text } from "./text.js";

/** In ems, as in army.css. */
const [WIDE, HEIGHT] = [40, 15];

function plot(logs: number[], width: number, em: number): TemplateResult {
  const box = { left: 3.4 * em, top: 1.7 * em, right: width - em, bottom: (HEIGHT - 2.8) * em };
  const [across = [], up = []] = [0, 1].map((side) =>
    logs.filter((_, place) => place % 2 === side),
  );
  const x = linearAxis(Math.max(...across) + 0.02, [box.left, box.right], 5 * em);
  const y = linearAxis(Math.max(...up) + 0.03, [box.bottom, box.top], 3 * em);
  // The last point is the chosen one.
  const dot = (log: number, place: number) => {
    const isChosen = place === across.length - 1;
    return svg`<circle class=${isChosen ? "chosen" : "sample"} cx=${x.place(log)} cy=${y.place(up[place] ?? 0)}
      r=${(isChosen ? 0.42 : 0.2) * em}/>`;
  };
  return html`<svg class="reach-plot" role="img" aria-label=${text.plot(across.length - 1)} viewBox="0 0 ${width} ${HEIGHT * em}">
    ${drawGrid(box, x, y, em, ["n", "F(n)"])} ${across.map(dot)}</svg>`;
}

/** F(n), what it rests on, its plot, and the bound derived with its numbers. */
export function boundPanel(bound: Bound, host: Host): TemplateResult {
  const { width, font } = host.size;
  const room = Math.max(Math.min(width, 49.8 * font), 16 * font);
  const derivation = html`<div class="derivation"><p><b>${text.derivation}</b></p>
    <ol>${text.steps(bound).map((step) => html`<li>${step}</li>`)}</ol></div>`;
  return html`<div class="bound"><div><p class="value">${text.value(bound)}</p>
      <p>${text.meaning}</p><p class="basis muted">${bound.playable ? text.planned : text.boundAlone}</p></div>
    ${plot([...bound.plot], width >= WIDE * font ? room / 2 : room, font)}
    ${host.shows("formula") ? derivation : nothing}</div>`;
}
